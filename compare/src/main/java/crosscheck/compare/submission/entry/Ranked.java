package crosscheck.compare.submission.entry;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Combines lists of choices, each with the likeliest first. */
final class Ranked {
    private static final int MOST = 400;

    private Ranked() {}

    /**
     * What each first choice leads to, ordered by the sum of the two ranks. So no unlikely choice is exhausted before a
     * likely one is tried.
     */
    static <A, B> List<B> pairs(List<A> first, Function<A, List<B>> then) {
        List<B> all = new ArrayList<>();
        Iterator<A> unopened = first.iterator();
        List<Iterator<B>> open = new ArrayList<>();
        while (all.size() < MOST && (unopened.hasNext() || !open.isEmpty())) {
            if (unopened.hasNext()) {
                open.add(then.apply(unopened.next()).iterator());
            }
            open.removeIf(choices -> !choices.hasNext());
            open.forEach(choices -> all.add(choices.next()));
        }
        return all;
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
