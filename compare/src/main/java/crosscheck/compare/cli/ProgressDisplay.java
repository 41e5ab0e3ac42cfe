package crosscheck.compare.cli;

import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error, when a person is watching. It leaves no trace. */
final class ProgressDisplay implements AutoCloseable {
    private static final int WIDTH = 78;
    private static final String CLEAR_LINE = "\r\033[K";

    /** A narrow terminal cuts the line off, rather than start a new one at each update. */
    private static final String NO_WRAP = "\033[?7l";

    private static final String WRAP = "\033[?7h";

    private final Streams streams;
    private final @Nullable ProgressBar bar;

    ProgressDisplay(Streams streams, long steps) {
        this.streams = streams;
        bar = !streams.terminal()
                ? null
                : new ProgressBarBuilder()
                        .setInitialMax(steps)
                        .setStyle(ProgressBarStyle.ASCII)
                        .hideEta()
                        .continuousUpdate()
                        .setUpdateIntervalMillis(500)
                        .setConsumer(new DelegatingProgressBarConsumer(
                                line -> streams.err()
                                        .append(CLEAR_LINE + NO_WRAP + line + WRAP)
                                        .flush(),
                                WIDTH))
                        .build();
    }

    void show(long done, String activity) {
        if (bar != null) {
            bar.stepTo(done).setExtraMessage(activity);
        }
    }

    /** Tells the user something, on a line of its own. */
    void notice(String message) {
        if (bar != null) {
            streams.err().append(CLEAR_LINE);
        }
        streams.complain(message);
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            streams.err().append(CLEAR_LINE).flush();
        }
    }
}
