package queenstep.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Scanner;
import java.util.function.Consumer;
import queenstep.wire.Failure.Cause;

/** A run's standard input and output. */
final class Console {

    /** A program that meets the end of its input this often is waiting for more. */
    private static final int MOST_ENDS = 50;

    private final Meter meter;
    private final ByteArrayInputStream input;
    private Scanner lines;
    private boolean wasRead;
    private int ends;

    Console(String input, Meter meter) {
        this.input = new ByteArrayInputStream(input.getBytes(UTF_8));
        this.meter = meter;
    }

    void install(Consumer<String> print) {
        System.setIn(new Input());
        System.setOut(new PrintStream(new Output(print), true, UTF_8));
        System.setErr(new PrintStream(new Output(print), true, UTF_8));
    }

    /** The streams hold on to their run, and so to all that its program made. */
    static void uninstall() {
        var nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setIn(InputStream.nullInputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
    }

    /** Null at the end of the input. */
    String readLine() {
        if (lines == null) lines = new Scanner(System.in, UTF_8);
        return lines.hasNextLine() ? lines.nextLine() : null;
    }

    boolean wasRead() {
        return wasRead;
    }

    boolean hasRunOut() {
        return ends > 0;
    }

    void noteEnd() {
        if (++ends > MOST_ENDS) meter.exceed(Cause.INPUT);
    }

    private final class Input extends InputStream {

        @Override
        public int read() {
            return noted(input.read());
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            return noted(input.read(bytes, offset, length));
        }

        @Override
        public int available() {
            return input.available();
        }

        private int noted(int outcome) {
            wasRead = true;
            if (outcome < 0) noteEnd();
            return outcome;
        }
    }

    private static final class Output extends OutputStream {

        private final Consumer<String> print;
        private final CharsetDecoder decoder = UTF_8.newDecoder().onMalformedInput(
            CodingErrorAction.REPLACE
        );

        /** The start of a letter whose other bytes are still to come. */
        private ByteBuffer pending = ByteBuffer.allocate(0);

        Output(Consumer<String> print) {
            this.print = print;
        }

        @Override
        public void write(int one) {
            write(new byte[] { (byte) one }, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            var all = ByteBuffer.allocate(pending.remaining() + length);
            pending = all.put(pending).put(bytes, offset, length).flip();
            var letters = CharBuffer.allocate(pending.remaining());
            decoder.decode(pending, letters, false);
            print.accept(letters.flip().toString());
        }
    }
}
