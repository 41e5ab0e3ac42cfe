package crosscheck.compare.submission.source;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Follows the edges of a graph. */
public final class Reach {
    private Reach() {}

    /** The start, and then all that it leads to, nearest first. */
    public static <T> List<T> from(T start, Function<T, Stream<T>> next) {
        List<T> reached = new ArrayList<>(List.of(start));
        Set<T> seen = new HashSet<>(reached);
        for (int i = 0; i < reached.size(); i++) {
            next.apply(reached.get(i)).filter(seen::add).forEachOrdered(reached::add);
        }
        return reached;
    }
}
