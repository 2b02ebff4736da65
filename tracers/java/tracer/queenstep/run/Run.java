package queenstep.run;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import queenstep.compile.Program;
import queenstep.compile.Survey;
import queenstep.record.Log;
import queenstep.record.Recorder;
import queenstep.wire.Answer;
import queenstep.wire.Failure;
import queenstep.wire.Failure.Cause;
import queenstep.wire.Order;
import queenstep.wire.Refusal;

/** One run of a program, in a thread of its own, while the server's thread keeps the time. */
public final class Run {

    private static final long STACK_BYTES = 16 << 20;
    private static final int RESERVE_BYTES = 4 << 20;

    /** How long a stopped program has to reach a probe. */
    private static final int GRACE_MILLISECONDS = 1000;

    private static final int POOL_MILLISECONDS = 100;

    private static final String THREADS = "more than one thread at a time";
    private static final ThreadGroup PROGRAMS = new ThreadGroup("programs");

    final Meter meter;
    final Recorder recorder;
    final Console console;
    final List<Process> children = new CopyOnWriteArrayList<>();
    final Random random = new Random(1);
    private final Order order;
    private final Answer answer;
    private final Log log;

    /** Given up when memory runs out, to leave room for saying so. */
    private byte[] reserve = new byte[RESERVE_BYTES];

    private boolean isLoaded;

    public Run(Order order, Answer answer) {
        this.order = order;
        this.answer = answer;
        meter = new Meter(order.budgets().depth());
        log = new Log(answer, order.budgets(), meter::exceed);
        recorder = new Recorder(log);
        console = new Console(order.input(), meter);
    }

    public void perform(Program program) throws Refusal, InterruptedException {
        var loader = new Loader(program.classes(order.isRecorded()));
        Runnable body = () -> runProgram(loader, program.survey);
        meter.thread = new Thread(PROGRAMS, body, "main", STACK_BYTES);
        Probe.run = this;
        console.install(this::print);
        meter.thread.start();
        await(meter.thread);
        answer.failure = meter.failure();
        answer.readInput |= console.wasRead();
        answer.isSpent = !haveThreadsEnded() || children.stream().anyMatch(Process::isAlive);
        Console.uninstall();
        if (!answer.isSpent) Probe.run = null;
    }

    private void await(Thread thread) throws InterruptedException {
        thread.join(1000L * order.budgets().seconds());
        if (!thread.isAlive()) return;
        int line = Failures.lineIn(thread.getStackTrace());
        // Threads that wait for each other may be right when they run side by side.
        boolean isWaiting = thread.getState().name().endsWith("WAITING");
        meter.stop(
            isWaiting ? Failure.unsupported(line, THREADS) : new Failure(Cause.TIME, line, null)
        );
        thread.interrupt();
        thread.join(GRACE_MILLISECONDS);
    }

    /** A pool that has been shut down takes a moment to end. */
    private static boolean haveThreadsEnded() throws InterruptedException {
        for (int waited = 0; waited < POOL_MILLISECONDS; waited++) {
            if (PROGRAMS.activeCount() == 0) return true;
            Thread.sleep(1);
        }
        return false;
    }

    private void runProgram(Loader loader, Survey survey) {
        try {
            switch (order.entry().kind()) {
                case "script" -> runScript(loader, survey);
                case "function" -> runFunction(loader);
                default -> throw new Refusal("A call of your own cannot be made in Java.");
            }
            meter.stop(null);
        } catch (Throwable error) {
            fail(error);
        }
    }

    private void runScript(Loader loader, Survey survey) throws Exception {
        isLoaded = true;
        answer.readInput = survey.readsArguments;
        if (survey.mainClass == null) return;
        Call.ofMain(loader.loadClass(survey.mainClass), order.argument()).make();
    }

    private void runFunction(Loader loader) throws Exception {
        Call call = Call.ofFunction(loader.loadAll(), order.entry());
        call.initializeClass();
        isLoaded = true;
        Object result = call.make();
        meter.check();
        answer.result = log.wholeOf(result);
        for (Object argument : call.arguments()) answer.arguments.add(log.wholeOf(argument));
    }

    private Error fail(Throwable error) {
        reserve = null;
        return meter.stop(meter.isStopped() ? null : Failures.of(error, console));
    }

    private synchronized void print(String text) {
        meter.check();
        if (order.isRecorded()) requireOwnThread();
        if (isLoaded) log.print(text);
    }

    boolean isRecording() {
        if (!isLoaded || meter.isStopped()) return false;
        requireOwnThread();
        return !recorder.isReading();
    }

    private void requireOwnThread() {
        if (Thread.currentThread() != meter.thread) throw refuse(THREADS);
    }

    Error refuse(String what) {
        return meter.stop(Failure.unsupported(Failures.currentLine(), what));
    }

    /** A program may not catch its way past a budget, or ask for input for ever. */
    void caught(Throwable error) {
        meter.check();
        if (error instanceof VirtualMachineError) throw fail(error);
        if (Failures.isForLackOfInput(error, console)) console.noteEnd();
    }

    void exit() {
        if (order.isRecorded() && isRecording()) recorder.flush();
        throw meter.stop(null);
    }
}
