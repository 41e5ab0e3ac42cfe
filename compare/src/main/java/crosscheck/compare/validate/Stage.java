package crosscheck.compare.validate;

import crosscheck.compare.validate.suite.Case;
import crosscheck.compare.validate.suite.Family;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Puzzles for one sitting.
 *
 * @param allowance the time for all of them; a slow solver meets only the first
 */
record Stage(Kind kind, String title, List<Case> cases, Duration allowance) {
    enum Kind {
        /** Each puzzle gets the whole timeout, so a hang can be blamed. */
        PATIENT,
        /** As patient, but it only asks again what an earlier stage has asked. */
        REPEAT,
        /** Large puzzles, each of which gets what is left of the allowance. */
        LARGE
    }

    /** Own puzzles come in sittings of this many, which bounds the length of a reproducer. */
    private static final int OWN_PER_SITTING = 500;

    /** The stages for these families, in order. Together they are allowed about three times the timeout. */
    static List<Stage> plan(Map<Family, List<Case>> families, Duration timeout) {
        List<List<Case>> small = families.keySet().stream()
                .filter(Family::isSmall)
                .map(families::get)
                .toList();
        List<Stage> stages = new ArrayList<>();
        stages.add(new Stage(Kind.PATIENT, "small puzzles", interleaved(small), timeout));
        families.forEach((family, cases) -> {
            if (family == Family.OWN) {
                for (int from = 0; from < cases.size(); from += OWN_PER_SITTING) {
                    List<Case> some = cases.subList(from, Math.min(cases.size(), from + OWN_PER_SITTING));
                    stages.add(
                            new Stage(Kind.PATIENT, family.toString(), some, timeout.multipliedBy(2L * some.size())));
                }
            } else if (family.isSmall()) {
                // Each kind of puzzle also comes first, and then again.
                stages.add(new Stage(Kind.REPEAT, family.toString(), List.of(cases.get(0), cases.get(0)), timeout));
            } else {
                Duration share = timeout.multipliedBy(2).dividedBy(5);
                stages.add(new Stage(Kind.LARGE, family.toString(), cases, share));
            }
        });
        return stages;
    }

    /** The first of each list, then the second of each, and so on, so that even a slow solver meets every kind. */
    private static List<Case> interleaved(List<List<Case>> lists) {
        int longest = lists.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, longest)
                .boxed()
                .flatMap(turn ->
                        lists.stream().filter(list -> turn < list.size()).map(list -> list.get(turn)))
                .toList();
    }
}
