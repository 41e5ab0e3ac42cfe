package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.text.Words;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;

/**
 * The standard streams of a command.
 *
 * @param out results; it is buffered, and throws when a write fails, which {@code System.out} does not
 * @param err progress and messages
 * @param terminal whether a person is watching, so that grids are drawn and progress is shown
 */
record Streams(InputStream in, Writer out, PrintWriter err, boolean terminal) {
    static Streams standard() {
        return new Streams(
                System.in,
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), 1 << 16),
                new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.err), UTF_8), true),
                Boolean.getBoolean("crosscheck.terminal"));
    }

    /** Prints a verdict. A reader that has stopped listening is no error, so that the exit status still tells it. */
    void print(String verdict) throws IOException {
        try {
            out.append(verdict).flush();
        } catch (IOException e) {
            if (!isClosedPipe(e)) {
                throw e;
            }
        }
    }

    static boolean isClosedPipe(Throwable failure) {
        return failure instanceof IOException && "Broken pipe".equals(failure.getMessage());
    }

    /** Tells the user of a problem, on one line. */
    void complain(String message) {
        err.println("crosscheck: " + Words.oneLine(message));
    }
}
