package crosscheck.compare.validate.puzzles;

import static java.util.stream.Collectors.groupingBy;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.engines.boards.BoardsOfClues;
import crosscheck.compare.engines.boards.Family;
import crosscheck.compare.worker.EasyPuzzles;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.generate.Generator;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a solver is asked. A pass needs a right answer to each of the small and the large puzzles, on any machine.
 *
 * @param small those that any backtracker finishes at once, each list from a fresh start
 * @param offered for each kind of clue that it knows, puzzles of which it may decline some. They are made when wanted.
 * @param large those that take a search. Plain backtracking in Python finishes them, from whichever corner it starts.
 * @param extra more of all kinds, for as long as the solver has time
 * @param survey puzzles with one solution, for shrinking and explaining a failure
 */
public record Checklist(
        List<List<Case>> small,
        List<Supplier<List<Case>>> offered,
        List<Case> large,
        List<Case> extra,
        List<Case> survey) {
    public static final Checklist EMPTY = new Checklist(List.of(), List.of(), List.of(), List.of(), List.of());

    /** The puzzles for a user's rules come from so many solutions, shared among up to ten of the user's layouts. */
    private static final int SOLUTIONS_FOR_RULES = 20;

    private static final int GRIDS_FOR_COUNTS = 5;
    private static final int FRESH = 20_000;

    /** Of a board of another side, so many puzzles of each list have more than one blank. */
    private static final int LARGE_OF_OTHER_SIDE = 25;

    private static final int EXTRA_OF_OTHER_SIDE = 75;
    private static final Generator GENERATOR = new Generator(Engine.BITBOARD.create(), 3);
    private static final List<Case> GENERATED = new ArrayList<>();
    private static final Map<Category, List<Case>> FORMS = new ConcurrentHashMap<>();

    /** The 9x9 puzzles of these categories. */
    public static Checklist of(Predicate<Category> wanted) {
        List<Category> categories =
                Arrays.stream(Category.values()).filter(wanted).toList();
        List<Category> smallKinds =
                categories.stream().filter(Category::isSmall).toList();
        List<List<Case>> small = new ArrayList<>(List.of(required(smallKinds.stream())));
        // Each kind also comes first, and then again.
        smallKinds.forEach(
                category -> small.add(Collections.nCopies(2, Seeds.of(category).get(0))));
        List<Case> large = required(categories.stream().filter(category -> !category.isSmall()));
        Set<Case> asked = new HashSet<>(small.get(0));
        asked.addAll(large);
        List<Case> others = inAllForms(categories.stream())
                .filter(one -> !asked.contains(one))
                .toList();
        Stream<Category> surveyed = categories.stream()
                .filter(category -> !category.isImproper() && category.compareTo(Category.ORDINARY) <= 0);
        return new Checklist(
                small, List.of(), large, thenFresh(others), inAllForms(surveyed).toList());
    }

    private static List<Case> required(Stream<Category> categories) {
        return categories
                .flatMap(category -> Seeds.of(category).stream().limit(category.required))
                .toList();
    }

    private static Stream<Case> inAllForms(Stream<Category> categories) {
        return categories.flatMap(category -> FORMS.computeIfAbsent(category, Seeds::inAllForms).stream());
    }

    /** After these come new puzzles with no given to spare, the same in every run. They are made when first wanted. */
    private static List<Case> thenFresh(List<Case> first) {
        return new AbstractList<>() {
            @Override
            public Case get(int index) {
                return index < first.size() ? first.get(index) : fresh(index - first.size());
            }

            @Override
            public int size() {
                return first.size() + FRESH;
            }
        };
    }

    private static synchronized Case fresh(int index) {
        while (GENERATED.size() <= index) {
            GENERATED.add(Case.of(GENERATOR.next(Seeds.LAYOUT)));
        }
        return GENERATED.get(index);
    }

    /** For a solver that was made for another side: each cell as the one blank, and then more and more blanks. */
    public static Checklist ofSide(int side) {
        Layout layout = Layout.classic(side);
        RandomGenerator random = new SplittableRandom(side);
        List<Case> small = IntStream.range(0, layout.cellCount())
                .mapToObj(cell -> Case.of(EasyPuzzles.blanking(layout, List.of(cell), 1, random)))
                .toList();
        List<Case> rest = IntStream.range(0, LARGE_OF_OTHER_SIDE + EXTRA_OF_OTHER_SIDE)
                .map(step -> layout.cellCount() * (100 + step) / (side <= 6 ? 250 : 500))
                .mapToObj(blanks -> Case.of(EasyPuzzles.blanking(layout, List.of(), blanks, random)))
                .toList();
        return new Checklist(
                List.of(small, Collections.nCopies(2, small.get(0))),
                List.of(),
                rest.subList(0, LARGE_OF_OTHER_SIDE),
                rest.subList(LARGE_OF_OTHER_SIDE, rest.size()),
                small);
    }

    /** This list, with puzzles that have the very layouts of the user's, and then the user's own as extras. */
    public Checklist withRulesOf(List<Case> examples, BoardsOfClues.Improper improper) {
        Map<Layout, Puzzle> solved = new LinkedHashMap<>();
        examples.forEach(one -> solved.putIfAbsent(one.puzzle().layout(), one.solved()));
        int layouts = Math.min(solved.size(), SOLUTIONS_FOR_RULES / 2);
        BoardsOfClues boards = new BoardsOfClues(0, improper);
        List<Case> made = solved.values().stream()
                .limit(layouts)
                .flatMap(full -> boards.like(full, SOLUTIONS_FOR_RULES / layouts).stream())
                .distinct()
                .map(Case::of)
                .toList();
        List<Case> proper = examples.stream().filter(Case::isUnique).toList();
        return new Checklist(joined(small, List.of(made)), offered, large, proper.isEmpty() ? extra : proper, survey);
    }

    /** This list, with puzzles for each of these kinds of clue. */
    public Checklist withKinds(List<Family> families, BoardsOfClues.Improper improper) {
        List<Supplier<List<Case>>> kinds = new ArrayList<>();
        families.stream()
                .collect(groupingBy(Family::type, LinkedHashMap::new, Collectors.toList()))
                .forEach((type, its) -> kinds.add(() -> new BoardsOfClues(type.hashCode(), improper)
                        .of(its, families).stream().distinct().map(Case::of).toList()));
        return new Checklist(small, kinds, large, extra, survey);
    }

    /** Puzzles like those of this list that have several solutions, up to thousands. */
    public List<Case> counted() {
        return CountedBoards.from(Stream.concat(large.stream(), small.stream().flatMap(List::stream))
                .filter(Case::isUnique)
                .map(Case::solved)
                .distinct()
                .limit(GRIDS_FOR_COUNTS)
                .toList());
    }

    /** This list, with these puzzles before its large ones. */
    public Checklist withLarge(List<Case> more) {
        return new Checklist(small, offered, joined(more, large), extra, survey);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
