package crosscheck.compare.cli;

import crosscheck.compare.output.Numbers;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Prints what is wrong with records. After ten messages that differ only in places and numbers, it counts the rest. */
final class Complaints implements Consumer<String>, AutoCloseable {
    private static final int MOST_ALIKE = 10;

    private final Streams streams;
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final Map<String, String> lastShown = new HashMap<>();

    Complaints(Streams streams) {
        this.streams = streams;
    }

    @Override
    public void accept(String message) {
        String cause = message.replaceFirst("(?s)^.*?:\\d+( \\(.*?\\))?: ", "");
        String kind = cause.replaceAll("(?s)'.*'|[\\w.]{16,}|\\d+", "");
        if (counts.merge(kind, 1L, Long::sum) <= MOST_ALIKE) {
            lastShown.put(kind, cause);
            streams.complain(message);
        }
    }

    boolean isEmpty() {
        return counts.isEmpty();
    }

    @Override
    public void close() {
        counts.forEach((kind, count) -> {
            if (count > MOST_ALIKE) {
                streams.complain("and " + Numbers.whole(count - MOST_ALIKE) + " more like: " + lastShown.get(kind));
            }
        });
    }
}
