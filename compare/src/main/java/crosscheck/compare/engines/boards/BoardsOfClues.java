package crosscheck.compare.engines.boards;

import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.Violation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Makes puzzles that tell a clue's meaning from those near it. A solver that reads it too strictly loses the one solution
 * of some puzzle. One that reads it too loosely takes a {@linkplain NearMisses near miss} for a solution. The puzzles are the
 * same on every machine.
 */
public final class BoardsOfClues {
    /** The layouts of drawn clues that all kinds share, and the most for one kind. */
    private static final int LAYOUTS = 2400;

    private static final int MOST_LAYOUTS = 300;

    /** The solutions of a kind that has one layout on each board. */
    private static final int SOLUTIONS = 12;

    private static final int MISSES = 6;
    private static final int MIXED = 4;
    private static final int TRIES = 20;
    private static final long MOST_NODES = 2000;

    private final Solver solver = new PropagateSolver();
    private final RandomGenerator random;
    private final Improper improper;

    /** What a solver may be given besides puzzles with one solution. */
    public enum Improper {
        NOTHING,
        /** A puzzle with no solution shows a near miss in a way that no order of search can hide. */
        UNSOLVABLE,
        /** Those, and puzzles whose givens break a clue by themselves. */
        CLASHING
    }

    public BoardsOfClues(long seed, Improper improper) {
        random = new SplittableRandom(seed);
        this.improper = improper;
    }

    /** Puzzles with one kind of clue, which these families have on different boards. Those with a single clue come first. */
    public List<Puzzle> of(List<Family> families, List<Family> others) {
        List<Puzzle> puzzles = new ArrayList<>();
        int kinds = (int) others.stream().map(Family::type).distinct().count();
        int count = families.get(0).isDrawn() ? Math.min(MOST_LAYOUTS, LAYOUTS / kinds) : SOLUTIONS;
        for (int i = 0; i < count; i++) {
            Family family = families.get(i % families.size());
            puzzles.addAll(of(Collections.nCopies(family.isDrawn() ? 1 + 3 * i / count : 1, family)));
        }
        Family family = families.get(random.nextInt(families.size()));
        List<Family> partners = new ArrayList<>(others);
        partners.removeIf(
                other -> !other.board().equals(family.board()) || other.type().isEmpty());
        Collections.shuffle(partners, new Random(random.nextLong()));
        for (Family partner :
                partners.subList(0, Math.min(partners.size(), family.coversTheBoard() ? partners.size() : MIXED))) {
            puzzles.addAll(of(List.of(family, partner)));
        }
        return puzzles;
    }

    private List<Puzzle> of(List<Family> families) {
        return solved(families, layout -> true).map(this::around).orElse(List.of());
    }

    /** A full board with a clue of each of these families, if one is found whose layout passes the test at each step. */
    public Optional<Puzzle> solved(List<Family> families, Predicate<Layout> test) {
        for (int tries = 0; tries < (families.get(0).isDrawn() ? TRIES : 2); tries++) {
            Optional<Layout> layout = Optional.of(families.get(0).board());
            for (Family family : families) {
                layout = layout.flatMap(before -> family.addedTo(before, test, random));
            }
            Optional<Puzzle> solved = layout.flatMap(this::anySolution);
            if (solved.isPresent() || layout.isEmpty()) {
                return solved;
            }
        }
        return Optional.empty();
    }

    /** Puzzles with the very layout of this full board, from so many of its solutions. */
    public List<Puzzle> like(Puzzle solved, int solutions) {
        return IntStream.range(0, solutions)
                .boxed()
                .flatMap(i -> around(anySolution(solved.layout()).orElse(solved)).stream())
                .toList();
    }

    /** A full board. Random givens vary it, and fewer are tried where they leave no solution. */
    private Optional<Puzzle> anySolution(Layout layout) {
        List<Integer> cells = cellsOf(layout);
        for (int givens : new int[] {layout.side() / 2 + 1, 2, 1, 0}) {
            byte[] digits = new byte[layout.cellCount()];
            for (int i = 0; i < givens; i++) {
                int cell = i == 1 ? cells.get(random.nextInt(cells.size())) : random.nextInt(digits.length);
                digits[cell] = (byte) (1 + random.nextInt(layout.side()));
            }
            List<Grid> found = new ArrayList<>();
            solver.prepare(Puzzle.of(layout, Grid.of(digits)))
                    .run(1, Deadline.NEVER.orAfterNodes(MOST_NODES), found::add);
            if (!found.isEmpty()) {
                return Optional.of(Puzzle.of(layout, found.get(0)));
            }
        }
        return Optional.empty();
    }

    /** Puzzles that have this solution, with few blanks and with many, and puzzles for its near misses. */
    private List<Puzzle> around(Puzzle solved) {
        Layout layout = solved.layout();
        Grid solution = solved.givens();
        Set<Integer> drawn = Set.copyOf(cellsOf(layout));
        boolean isEverywhere = drawn.size() == layout.cellCount();
        List<Puzzle> puzzles = new ArrayList<>();
        puzzles.add(unique(solved, cell -> isEverywhere ? random.nextInt(6) == 0 : drawn.contains(cell)));
        for (Grid miss : new NearMisses(layout, solution, random).find(isEverywhere ? 2 * MISSES : MISSES)) {
            IntPredicate differs = cell -> miss.digit(cell) != solution.digit(cell);
            Optional<Puzzle> unsolvable =
                    improper == Improper.NOTHING ? Optional.empty() : unsolvable(Puzzle.of(layout, miss), differs);
            puzzles.add(unsolvable.orElseGet(() -> unique(solved, differs)));
            if (improper == Improper.CLASHING && random.nextInt(MISSES) == 0) {
                puzzles.add(Puzzle.of(layout, miss));
            }
        }
        puzzles.add(unique(solved, cell -> random.nextBoolean()));
        return puzzles;
    }

    /** The full board with these blanks, but for as many as a second solution would use. */
    private Puzzle unique(Puzzle solved, IntPredicate isBlank) {
        Grid solution = solved.givens();
        byte[] digits = Grid.of(solution.cellCount(), cell -> isBlank.test(cell) ? 0 : solution.digit(cell))
                .toBytes();
        while (true) {
            Puzzle puzzle = Puzzle.of(solved.layout(), Grid.of(digits));
            List<Grid> found = new ArrayList<>();
            solver.prepare(puzzle).run(2, Deadline.NEVER, found::add);
            found.remove(solution);
            if (found.isEmpty()) {
                return puzzle;
            }
            int[] open = IntStream.range(0, digits.length)
                    .filter(cell -> found.get(0).digit(cell) != solution.digit(cell))
                    .toArray();
            int cell = open[random.nextInt(open.length)];
            digits[cell] = (byte) solution.digit(cell);
        }
    }

    /** The near miss with so many blanks that its givens break no rule by themselves, if it then has no solution. */
    private Optional<Puzzle> unsolvable(Puzzle miss, IntPredicate isChanged) {
        byte[] digits = miss.givens().toBytes();
        Puzzle puzzle = miss;
        for (Optional<Violation> clash = Checker.clash(puzzle); clash.isPresent(); clash = Checker.clash(puzzle)) {
            List<Integer> cells = clash.get().cells();
            digits[cells.get(random.nextInt(cells.size()))] = 0;
            cells.stream()
                    .filter(cell -> isChanged.test(cell) || random.nextBoolean())
                    .forEach(cell -> digits[cell] = 0);
            puzzle = Puzzle.of(miss.layout(), Grid.of(digits));
        }
        // Givens may also break a part of a rule, as two equal digits on a thermometer do.
        miss.layout().clues().stream()
                .filter(clue -> !clue.holds(miss.givens(), miss.layout()))
                .flatMap(clue -> clue.cells().stream())
                .forEach(cell -> digits[cell] = isChanged.test(cell) ? 0 : digits[cell]);
        return Optional.of(Puzzle.of(miss.layout(), Grid.of(digits)))
                .filter(open -> solver.solve(open).isEmpty());
    }

    /** The cells that the clues are drawn on; all, if there is no clue or one is about the whole board. */
    static List<Integer> cellsOf(Layout layout) {
        return layout.clues().isEmpty()
                        || layout.clues().stream().anyMatch(clue -> clue.cells().isEmpty())
                ? IntStream.range(0, layout.cellCount()).boxed().toList()
                : layout.clues().stream()
                        .flatMap(clue -> clue.cells().stream())
                        .distinct()
                        .toList();
    }
}
