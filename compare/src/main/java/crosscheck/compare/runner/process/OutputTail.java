package crosscheck.compare.runner.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Drains a process's output, however much there is, and keeps the end of it to explain a death. */
public final class OutputTail {
    private static final int KEPT = 2000;
    private static final int QUOTED = 300;

    private final Thread drain;
    private volatile String tail = "";

    public OutputTail(InputStream output) {
        drain = Processes.inBackground("drain", () -> {
            byte[] buffer = new byte[1 << 16];
            try (output) {
                for (int read; (read = output.read(buffer)) > 0; ) {
                    int from = Math.max(0, read - KEPT);
                    String text = tail + new String(buffer, from, read - from, UTF_8);
                    tail = text.substring(Math.max(0, text.length() - KEPT));
                }
            } catch (IOException e) {
                // The process is gone, and what it said is kept.
            }
        });
    }

    /** The end of the output of a process that has ended. */
    public String text() {
        try {
            drain.join(200);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return tail.strip();
    }

    /** A phrase such as "exited with status 1: out of cheese", for a process that has ended. */
    public String ofExit(Process process) {
        String all = text();
        String words = all.substring(Math.max(0, all.length() - QUOTED)).replaceAll("[\\s\\p{Cntrl}]+", " ");
        return "exited with status " + process.exitValue() + (words.isEmpty() ? "" : ": " + words);
    }
}
