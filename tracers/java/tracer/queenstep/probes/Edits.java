package queenstep.probes;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Changes to a program's text. None adds or removes a line, so line numbers stay the learner's. */
final class Edits {

    static final String PROBE = "queenstep.run.Probe.";

    private enum Role {
        CLOSE,
        OPEN,
        REPLACE,
    }

    /** `reach` and `age` put the edits that share a place and a role in order. */
    private record Edit(int at, Role role, int reach, int age, String text, int until) {}

    private static final Comparator<Edit> IN_ORDER = Comparator.comparingInt(Edit::at)
        .thenComparing(Edit::role)
        .thenComparingInt(Edit::reach)
        .thenComparingInt(Edit::age);

    private final Unit unit;
    private final List<Edit> edits = new ArrayList<>();

    Edits(Unit unit) {
        this.unit = unit;
    }

    /** A call of a probe, as a statement. */
    static String probe(String name, Object... arguments) {
        var texts = List.of(arguments).stream().map(String::valueOf).toList();
        return PROBE + name + "(" + String.join(",", texts) + ");";
    }

    static String quoted(CharSequence name) {
        return "\"" + name + "\"";
    }

    void wrap(Tree tree, String before, String after) {
        wrap(unit.start(tree), unit.end(tree), before, after);
    }

    /** Wrappings nest. Of two around the same text, the earlier is the outer. */
    void wrap(int start, int end, String before, String after) {
        int age = edits.size();
        edits.add(new Edit(start, Role.OPEN, -end, age, " " + before, start));
        edits.add(new Edit(end, Role.CLOSE, -start, -age, after, end));
    }

    void replace(Tree tree, String text) {
        replace(unit.start(tree), unit.end(tree), text);
    }

    /** Any edit inside the replaced text goes with it. */
    void replace(int start, int end, String text) {
        String lineEnds = unit.text.substring(start, end).replaceAll("[^\r\n]", "");
        edits.add(new Edit(start, Role.REPLACE, -end, 0, text + lineEnds, end));
    }

    String apply() {
        var text = new StringBuilder();
        int done = 0;
        edits.sort(IN_ORDER);
        for (Edit edit : edits) {
            if (edit.at < done) continue;
            text.append(unit.text, done, edit.at).append(edit.text);
            done = edit.until;
        }
        return text.append(unit.text, done, unit.text.length()).toString();
    }
}
