package queenstep.run;

import queenstep.wire.Failure;
import queenstep.wire.Failure.Cause;

/** Stops a run, and keeps the first reason. Once it is stopped, every probe throws. */
final class Meter {

    /** What is thrown through a program to end it. */
    private static final Error STOP = new Error("The run has been stopped.", null, false, false) {};

    private final int mostDepth;
    private volatile boolean isStopped;
    private Failure failure;
    private int depth;

    /** The thread that the program starts in. Only its calls are counted. */
    Thread thread;

    Meter(int mostDepth) {
        this.mostDepth = mostDepth;
    }

    boolean isStopped() {
        return isStopped;
    }

    synchronized Failure failure() {
        return failure;
    }

    void check() {
        if (isStopped) throw STOP;
    }

    void enter() {
        check();
        if (Thread.currentThread() == thread) checkDepth(++depth);
    }

    void leave() {
        if (Thread.currentThread() == thread) depth--;
    }

    void checkDepth(int calls) {
        if (calls > mostDepth) exceed(Cause.DEPTH);
    }

    void exceed(Cause budget) {
        throw stop(new Failure(budget, Failures.currentLine(), null));
    }

    /** With null, it is an ordinary end. Returns what to throw through the program. */
    synchronized Error stop(Failure reason) {
        if (!isStopped) failure = reason;
        isStopped = true;
        return STOP;
    }
}
