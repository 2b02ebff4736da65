import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** The corners of the language where a probe could break a program, or change what it does. */
public class Constructs {
    static final int LIMIT = 3, TWICE = twice(LIMIT);
    static int[] table = new int[LIMIT];
    static final IntUnaryOperator FACTORIAL = k -> k < 2 ? 1 : k * Constructs.FACTORIAL.applyAsInt(k - 1);

    static {
        for (int i = 0; i < LIMIT; i++) table[i] = i * i;
    }

    interface Shape {
        int SIDES = 4;
        int area();
        default int doubled() { return 2 * area(); }
    }

    enum Turn {
        LEFT(-1) { @Override int apply(int x) { return x - 1; } }, RIGHT(1);
        static final Turn FIRST = LEFT;
        final int by;
        Turn(int by) { this.by = by; }
        int apply(int x) { return x + by; }
    }

    record Span(int from, int to) implements Comparable<Span> {
        Span { if (from > to) { int kept = from; from = to; to = kept; } }
        Span(int only) { this(only, only);}
        public int compareTo(Span other) { return from - other.from; }
    }

    static class Base { final int id; Base(int id) { this.id = id; } Base() {this(switch (LIMIT) { case 3: int v = 1; v++; yield v; default: yield 0; });} }

    static class Counted<T> extends ArrayList<T> {
        int looks;
        { looks = 10; }
        Counted() { super(2);looks++; }
        @Override public int size() { return super.size(); }
    }

    @SuppressWarnings(value = "unchecked")
    static <T extends Comparable<T>> T most(T... all) {
        T best = all[0];
        for (final T each : all) if (each.compareTo(best) > 0) best = each;
        return(best);
    }

    static int twice(int x){return 2*x;}
    static void nothing() {}
    static byte small() { return 1; }
    static int rows()[] { return new int[] {1, 2}; }
    static long widened(char c) { return c; }
    static Integer boxed(boolean some) { return some ? Integer.valueOf(1) : null; }
    static Supplier<List<String>> maker() { return ArrayList::new; }
    static int forever() { int i = 0; while (true) { if (++i > 2) return i; } }
    static int counted() { for (int i = 0; ; ) { if (i++ == 2) return i; } }
    static int once() { do { return 5; } while (true); }
    static int onlyOnce(boolean again) { do { return 6; } while (again); }

    @SuppressWarnings("finally")
    static int overruled() { try { throw new IllegalStateException(); } finally { return 9; } }

    static void checked(boolean fails) throws java.io.IOException { if (fails) throw new java.io.IOException("no"); }

    static String kind(Object thing) {
        if (!(thing instanceof String text)) return "other";
        return text;
    }

    static void show(Object... things) { System.out.println(Arrays.deepToString(things)); }

    public static void main(String... args) throws Exception {
        int a = 1, b = a++ + ++a, c;
        final var fixed = 2;
        char letter = 'a';
        short few = 1;
        Integer wrapped = 127;
        String text = """
            two
            lines""";
        c = a = b += 2;
        letter++; letter += 1; few <<= 2; wrapped++; (c)--; text += c;
        show(a, b, c, letter++, few, wrapped--, text, TWICE, table.clone(), table.length, 1.5f * (c /= 2));

        int read;
        Iterator<Integer> source = List.of(3, 2, -1).iterator();
        while ((read = source.next()) != -1) a += read;
        if (a > 100) if (b > 100) a = 0; else a = 1;
        else b = 0;
        final int chosen;
        while (true) { chosen = read; break; }

        outer: inner:
        for (int i = 0, j = 9; i < j; i++, j--)
            for (int k : rows()) {
                switch (i) {
                    case 0: continue;
                    case 1: int local = k; a += local;
                    case fixed: local = 2; b += local; break;
                    default: break outer;
                }
                if (k == 2) continue inner;
            }
        block: { if (a > 0) break block; a = -1; }
        do a--; while (a > 10);
        switch (letter) {
            case 'd' -> b++;
            case 'e' -> throw new AssertionError();
            default -> { b--; }
        }
        int picked = switch (b % 2) { case 0 -> c = 4; default -> { c = 5; yield c * 2; } };
        show(a, b, c, chosen, picked);

        class Square implements Shape { public int area() { return fixed * SIDES + chosen; } }
        Shape unit = new Shape() { static int made = 1; public int area() { return made; } };
        Function<Integer, Function<Integer, Integer>> adder = x -> y -> x + y;
        List<Span> spans = new Counted<>();
        Consumer<Span> keep = span -> spans.add(span);
        Runnable none = () -> {};
        keep.accept(new Span(5, 2)); keep.accept(new Span(1)); none.run(); nothing();
        spans.sort((one, other) -> { if (one == other) return 0; return one.compareTo(other); });
        Map<Boolean, List<Integer>> halves = IntStream.range(0, 4).mapToObj(i -> i)
            .collect(Collectors.groupingBy(i -> i % 2 == 0, () -> new TreeMap<>(), Collectors.toList()));
        show(new Square().doubled(), unit.area(), adder.apply(1).apply(2), spans, halves);

        try (var scanner = new Scanner("7"); AutoCloseable last = () -> show("closed")) {
            checked(scanner.nextInt() == 7);
        } catch (java.io.IOException | IllegalStateException error) {
            show(error.getMessage());
        } finally {
            synchronized (spans) { assert a < 0 : "never checked"; }
        }
        List<Span> view = spans.subList(0, 1);
        spans.clear();
        show(most(1, 3, 2), small(), widened('a'), boxed(false), maker().get(), forever(), counted(), once());
        show(onlyOnce(true), overruled(), kind("text"), Turn.FIRST.apply(1), new Base().id, FACTORIAL.applyAsInt(5));
    }
}
