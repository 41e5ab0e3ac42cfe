package crosscheck.compare.runner.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** Keeps the end of what a user's code prints, in a worker. */
final class Printer {
    private static final int KEPT = 1 << 16;
    private static final ByteArrayOutputStream TEXT = new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            if (count > 2 * KEPT) {
                System.arraycopy(buf, count - KEPT, buf, 0, KEPT);
                count = KEPT;
            }
            super.write(bytes, from, length);
        }
    };

    /** It stays the same, as a class may keep {@code System.out} in a field. */
    private static final PrintStream OUT = new PrintStream(TEXT, false, UTF_8);

    private Printer() {}

    /** Starts to listen, and forgets what was printed before. */
    static void listen() {
        System.setOut(OUT);
        TEXT.reset();
    }

    /** Whether it has printed enough digits to hold an answer, in whatever form, to an easy puzzle. */
    static boolean hasDigits() {
        return text().chars().filter(Character::isDigit).count() >= 4;
    }

    static String text() {
        return TEXT.toString(UTF_8);
    }
}
