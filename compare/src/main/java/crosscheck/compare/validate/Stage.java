package crosscheck.compare.validate;

import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Puzzles for one session. */
record Stage(Kind kind, String title, List<Case> cases) {
    /** Own puzzles come in sessions of this many, which bounds the length of a reproducer. */
    private static final int OWN_PER_SESSION = 500;

    enum Kind {
        SMALL,
        /** A small puzzle that is asked first, and then again. */
        REPEAT,
        /** Plain backtracking finishes these quickly, from whichever corner it starts. A pass needs them answered. */
        ORDINARY,
        LARGE,
        OWN,
        /** As many as it can answer in the time that is left. */
        FRESH
    }

    /** The stages for these categories, in order. */
    static List<Stage> plan(Map<Category, List<Case>> categories) {
        List<List<Case>> small = categories.keySet().stream()
                .filter(Category::isSmall)
                .map(categories::get)
                .toList();
        List<Stage> stages = new ArrayList<>(List.of(new Stage(Kind.SMALL, "small puzzles", interleaved(small))));
        categories.forEach((category, cases) -> {
            if (category == Category.OWN) {
                for (int from = 0; from < cases.size(); from += OWN_PER_SESSION) {
                    stages.add(new Stage(
                            Kind.OWN,
                            category.toString(),
                            cases.subList(from, Math.min(cases.size(), from + OWN_PER_SESSION))));
                }
            } else if (category.isSmall()) {
                stages.add(new Stage(Kind.REPEAT, category.toString(), List.of(cases.get(0), cases.get(0))));
            } else {
                Kind kind = category == Category.ORDINARY
                        ? Kind.ORDINARY
                        : category == Category.FRESH ? Kind.FRESH : Kind.LARGE;
                stages.add(new Stage(kind, category.toString(), cases));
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
