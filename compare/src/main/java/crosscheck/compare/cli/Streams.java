package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.text.Words;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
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

    /** Tells the user of a problem, on one line. */
    void complain(String message) {
        err.println("crosscheck: " + Words.oneLine(message));
    }
}
