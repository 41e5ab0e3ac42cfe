package crosscheck.compare.worker;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.generate.Symmetry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Easy puzzles, on which a way of calling a solver is tried. Each has one solution. */
public final class EasyPuzzles {
    /** The sides that a solver is tried on, the likeliest first. */
    public static final List<Integer> SIDES = List.of(9, 16, 4, 6, 12, 25);

    /**
     * The usual slips spare these: no 1 or 9 is missing, and no missing digit stands where a wrong box index looks. So a solver with one
     * of them still shows how it is called, and its failures on the others count.
     */
    private static final List<String> EASIEST = List.of(
            "3976581245.642193721.739856162394785875216493943587612429873561738165249651942378",
            ".9713846581.4569276459721834365297189527.134617836459272184365938469527156921783.");

    /** Singles and locked candidates do not solve these, so a helper that only applies those is not taken for the solver. */
    private static final List<String> GUESSES = List.of(
            "3218..6594896153275673298..9.82.3.656..59.2.825..689..135482796.4693.5.2.92.56..3",
            "91.4856.3834..6.5.65.3..498479.38..536125.84.285..43..543872916196543782728.6.534",
            "4...9...1.1..4..9.9.517834.157834629386219475249756138.92481..38.452391.531967284");

    private EasyPuzzles() {}

    /** Those of one side, easiest first. All but the first have blanks in their corners, to show a wrong start. */
    public static List<Puzzle> of(int side) {
        RandomGenerator random = new SplittableRandom(side);
        Layout layout = Layout.classic(side);
        List<Integer> corners = List.of(0, side * side - 1, side - 1, side * side - side);
        List<Puzzle> puzzles = new ArrayList<>();
        puzzles.add(side == 9 ? parsed(EASIEST.get(0)) : blanking(layout, List.of(side + 1, 2 * side + 3), 2, random));
        puzzles.add(side == 9 ? parsed(EASIEST.get(1)) : blanking(layout, corners, 4, random));
        for (int blanks : new int[] {side + 2, 2 * side, Math.min(3 * side, side * side / 2)}) {
            puzzles.add(blanking(layout, corners, blanks, random));
        }
        GUESSES.stream().filter(any -> side == 9).forEach(line -> puzzles.add(parsed(line)));
        return puzzles;
    }

    /** Those with the rules and the solution of a full board. Its houses alone solve them, so a slip in its clues spares them. */
    static List<Puzzle> solvedAs(Puzzle full) {
        int side = full.layout().side();
        Layout houses = full.layout().withClues(List.of());
        RandomGenerator random = new SplittableRandom(side);
        return IntStream.of(2, 4, side + 2, 2 * side, Math.min(3 * side, side * side / 2))
                .mapToObj(
                        blanks -> blanking(houses, full.givens(), List.of(blanks == 2 ? side + 1 : 0), blanks, random))
                .map(puzzle -> Puzzle.of(full.layout(), puzzle.givens()))
                .toList();
    }

    /** The puzzle with a wrong digit that clashes with no given, so that only a search shows that it has no solution. */
    public static Puzzle spoilt(Puzzle easy) {
        Solver solver = Engine.MRV.create();
        int side = easy.layout().side();
        return IntStream.range(0, easy.layout().cellCount() * side)
                .filter(i -> easy.givens().digit(i / side) == 0)
                .mapToObj(i -> Puzzle.of(
                        easy.layout(),
                        Grid.of(
                                side * side,
                                cell -> cell == i / side
                                        ? i % side + 1
                                        : easy.givens().digit(cell))))
                .filter(puzzle -> solver.solve(puzzle).isEmpty())
                .min(Comparator.comparing(puzzle -> Checker.clash(puzzle).isPresent()))
                .orElseThrow();
    }

    /** The puzzle without its ones and twos, which can then trade places unless a clue forbids that. */
    public static Puzzle loosened(Puzzle easy) {
        Grid givens = easy.givens();
        return Puzzle.of(
                easy.layout(), Grid.of(givens.cellCount(), cell -> givens.digit(cell) > 2 ? givens.digit(cell) : 0));
    }

    /** A classic 9x9 from its line, with dots for blanks. */
    public static Puzzle parsed(String line) {
        return Puzzle.of(Layout.classic(9), Grid.of(81, cell -> Math.max(0, line.charAt(cell) - '0')));
    }

    /** A random full grid with up to this many blanks: the given ones first, and none that would leave two solutions. */
    public static Puzzle blanking(Layout layout, List<Integer> first, int blanks, RandomGenerator random) {
        Grid full = layout.box().orElseThrow().shiftedRows();
        return blanking(layout, Symmetry.random(layout, random).apply(full), first, blanks, random);
    }

    private static Puzzle blanking(Layout layout, Grid full, List<Integer> first, int blanks, RandomGenerator random) {
        byte[] digits = full.toBytes();
        Solver solver = Engine.MRV.create();
        Iterator<Integer> cells = Stream.concat(
                        first.stream(), random.ints(0, digits.length).boxed())
                .iterator();
        for (int made = 0, tries = 0; made < blanks && tries < 3 * digits.length; tries++) {
            int cell = cells.next();
            byte digit = digits[cell];
            digits[cell] = 0;
            if (digit != 0 && solver.count(Puzzle.of(layout, Grid.of(digits)), 2) == 1) {
                made++;
            } else {
                digits[cell] = digit;
            }
        }
        return Puzzle.of(layout, Grid.of(digits));
    }
}
