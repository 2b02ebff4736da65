package queenstep.compile;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import queenstep.probes.Probing;
import queenstep.probes.Unit;
import queenstep.wire.Refusal;

/** A learner's program, which is compiled once for each kind of run. */
public final class Program {

    public final String source;
    public final Survey survey;
    private final Unit unit;
    private final Map<Probing, Map<String, byte[]>> compiled = new EnumMap<>(Probing.class);

    public Program(String source) throws Refusal {
        this.source = source;
        try {
            unit = Preparation.analyze(source);
            survey = new Survey(unit);
        } catch (RuntimeException | VirtualMachineError crash) {
            throw tooMuch();
        }
    }

    /** Each class by its name, with its probes in. */
    public Map<String, byte[]> classes(boolean isRecorded) throws Refusal {
        var choices = isRecorded ? List.of(Probing.FULL, Probing.CAUTIOUS) : List.of(Probing.METER);
        for (Probing probing : choices) {
            try {
                if (!compiled.containsKey(probing)) {
                    compiled.put(probing, new Javac(probing.apply(unit)).generate());
                }
            } catch (RuntimeException | VirtualMachineError crash) {
                throw tooMuch();
            }
            if (compiled.get(probing) != null) return compiled.get(probing);
        }
        throw new Refusal("It compiles, but not with the probes that follow its run.");
    }

    private static Refusal tooMuch() {
        return new Refusal("The Java compiler gave up on it. It may be nested too deeply.");
    }
}
