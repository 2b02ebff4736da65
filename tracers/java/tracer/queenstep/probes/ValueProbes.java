package queenstep.probes;

import static queenstep.probes.Edits.PROBE;
import static queenstep.probes.Edits.probe;
import static queenstep.probes.Edits.quoted;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;

/** Reports what reflection cannot find: locals, results, and when a class's statics exist. */
final class ValueProbes extends Pass {

    private static final String WATCH =
        "static final boolean $isWatched=" +
        probe("watch", "java.lang.invoke.MethodHandles.lookup()");

    private final Probing probing;

    ValueProbes(Unit unit, Edits edits, Probing probing) {
        super(unit, edits);
        this.probing = probing;
    }

    @Override
    void look(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof VariableTree && isFirstStatic(path)) edits.wrap(tree, WATCH, "");
        else if (tree instanceof ReturnTree exit && exit.getExpression() != null) result(
            path,
            exit
        );
        else if (Syntax.target(tree) != null) assignment(path);
    }

    private boolean isFirstStatic(TreePath member) {
        TreePath parent = member.getParentPath();
        if (!(parent.getLeaf() instanceof ClassTree type)) return false;
        for (Tree each : type.getMembers()) {
            Element field =
                each instanceof VariableTree ? unit.element(new TreePath(parent, each)) : null;
            boolean isField = field != null && field.getKind() == ElementKind.FIELD;
            if (isField && field.getModifiers().contains(Modifier.STATIC)) return (
                each == member.getLeaf()
            );
        }
        return false;
    }

    /** A variable of the method's own type converts the result just as `return` would. */
    private void result(TreePath path, ReturnTree exit) {
        if (Syntax.frame(unit, path).getLeaf() instanceof MethodTree method) {
            int start = unit.start(exit);
            edits.replace(start, start + "return".length(), method.getReturnType() + " $result=");
            edits.wrap(exit, "{", probe("result", "$result") + "return $result;}");
        } else if (probing == Probing.FULL) {
            edits.wrap(exit.getExpression(), PROBE + "result(", ")");
        }
    }

    /** The variable is read again afterwards, since `i++` has the value that `i` had. */
    private void assignment(TreePath path) {
        Element variable = Syntax.assignedLocal(unit, path);
        if (variable == null || Syntax.frame(unit, path) == null) return;
        Name name = variable.getSimpleName();
        if (isLoopsOwnStep(path, name)) return;
        String after = "," + quoted(name) + ",(java.lang.Object)" + name + ")";
        edits.wrap(path.getLeaf(), PROBE + "assigned(", after);
    }

    private static boolean isLoopsOwnStep(TreePath path, Name name) {
        TreePath statement = path.getParentPath();
        return (
            statement.getParentPath().getLeaf() instanceof ForLoopTree loop &&
            loop.getUpdate().contains(statement.getLeaf()) &&
            LineProbes.declaredIn(loop)
                .stream()
                .anyMatch(own -> own.getName().equals(name))
        );
    }
}
