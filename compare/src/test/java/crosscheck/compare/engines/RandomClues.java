package crosscheck.compare.engines;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import crosscheck.puzzles.clue.Arrow;
import crosscheck.puzzles.clue.Between;
import crosscheck.puzzles.clue.Clone;
import crosscheck.puzzles.clue.Difference;
import crosscheck.puzzles.clue.DoubleArrow;
import crosscheck.puzzles.clue.Entropic;
import crosscheck.puzzles.clue.Even;
import crosscheck.puzzles.clue.ExtraRegion;
import crosscheck.puzzles.clue.Indexer;
import crosscheck.puzzles.clue.Inequality;
import crosscheck.puzzles.clue.Kenken;
import crosscheck.puzzles.clue.Linear;
import crosscheck.puzzles.clue.LittleKiller;
import crosscheck.puzzles.clue.Maximum;
import crosscheck.puzzles.clue.Minimum;
import crosscheck.puzzles.clue.Modular;
import crosscheck.puzzles.clue.Nabner;
import crosscheck.puzzles.clue.NegativeDifference;
import crosscheck.puzzles.clue.NegativeRatio;
import crosscheck.puzzles.clue.NegativeXv;
import crosscheck.puzzles.clue.Odd;
import crosscheck.puzzles.clue.Palindrome;
import crosscheck.puzzles.clue.Quadruple;
import crosscheck.puzzles.clue.Ratio;
import crosscheck.puzzles.clue.RegionSum;
import crosscheck.puzzles.clue.Renban;
import crosscheck.puzzles.clue.Sandwich;
import crosscheck.puzzles.clue.Skyscraper;
import crosscheck.puzzles.clue.SlowThermometer;
import crosscheck.puzzles.clue.Table;
import crosscheck.puzzles.clue.Thermometer;
import crosscheck.puzzles.clue.Whispers;
import crosscheck.puzzles.clue.XSum;
import crosscheck.puzzles.clue.Xv;
import crosscheck.puzzles.clue.Zipper;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Random clues of each kind on one board. Some make no sense there, and the layout then refuses them. */
public final class RandomClues {
    private final Layout board;
    private final RandomGenerator random;
    private final int side;

    private RandomClues(Layout board, RandomGenerator random) {
        this.board = board;
        this.random = random;
        side = board.side();
    }

    /** A way to draw each kind. The first clue names the kind, and any others are those that it speaks of. */
    private List<Supplier<List<Clue>>> kinds() {
        List<Supplier<Clue>> single = new ArrayList<>(List.of(
                () -> new Cage(random.nextBoolean() ? Cage.NO_SUM : upTo(2 * side), cells(2, 3)),
                () -> new Thermometer(cells(2, 4)),
                () -> new SlowThermometer(cells(2, 5)),
                () -> random.nextInt(4) > 0 ? new Arrow(cells(1, 1), cells(1, 3)) : new Arrow(cells(2, 2), cells(5, 6)),
                () -> new DoubleArrow(cells(3, 5)),
                () -> new Renban(cells(2, 4)),
                () -> new Nabner(cells(2, 3)),
                () -> new Whispers(walk(2, 5), upTo(side)),
                () -> new Palindrome(walk(2, 6)),
                () -> new Between(cells(3, 5)),
                () -> new RegionSum(walk(2, 6)),
                () -> new Zipper(cells(2, 6)),
                () -> new Entropic(walk(2, 5)),
                () -> new Modular(walk(2, 5)),
                () -> new Difference(edge(), upTo(side)),
                () -> new Ratio(edge(), upTo(side)),
                () -> new Xv(edge(), 5 * upTo(2)),
                () -> new Inequality(upTo(side * side) - 1, upTo(side * side) - 1),
                () -> new Minimum(walk(1, 3)),
                () -> new Maximum(walk(1, 3)),
                () -> new Clone(cells(2, 2), cells(2, 2)),
                () -> new LittleKiller(fromEdge(true), upTo(3 * side)),
                () -> new Sandwich(fromEdge(false), upTo(2 * side) - 1),
                () -> new XSum(fromEdge(false), upTo(3 * side)),
                () -> new Skyscraper(fromEdge(false), upTo(side)),
                () -> new Odd(cells(1, 3)),
                () -> new Even(cells(1, 3)),
                () -> new Quadruple(cells(4, 4), digits(upTo(4))),
                () -> new Indexer(cells(1, 3), any(List.of(Indexer.Within.values()))),
                () -> new ExtraRegion(cells(2, side)),
                () -> new Kenken(
                        cells(1, 3), any(List.of(Kenken.Operation.values())), upTo(random.nextBoolean() ? 4 : 12)),
                () -> new Linear(
                        cells(3, 3),
                        List.of(upTo(3), -upTo(3), 1),
                        any(List.of(Linear.Relation.values())),
                        upTo(9) - 3),
                () -> new Table(
                        cells(3, 3),
                        Stream.generate(() -> digits(3)).limit(upTo(30)).toList())));
        Arrays.stream(Variant.values()).forEach(variant -> single.add(() -> variant));
        List<Supplier<List<Clue>>> kinds = new ArrayList<>();
        single.forEach(kind -> kinds.add(() -> List.of(kind.get())));
        kinds.add(() ->
                List.of(new NegativeDifference(upTo(side)), new Difference(edge(), side - 1), new Ratio(edge(), 2)));
        kinds.add(() -> List.of(new NegativeRatio(upTo(side)), new Difference(edge(), side - 1), new Ratio(edge(), 3)));
        kinds.add(() -> Stream.concat(
                        Stream.of(new NegativeXv()),
                        board.edges().stream()
                                .filter(edge -> signedSum(edge) % 5 == 0)
                                .<Clue>map(edge -> new Xv(edge, signedSum(edge))))
                .toList());
        return kinds;
    }

    /** The sum of two cells in one solution of the board, so that the signs that it gives can all be true. */
    private int signedSum(List<Integer> edge) {
        return Engine.MRV.create().solve(Puzzle.empty(board)).orElseThrow().sum(edge);
    }

    /** The type of each kind. */
    public static List<String> types() {
        return new RandomClues(Layout.classic(4), new SplittableRandom(1))
                .kinds().stream().map(kind -> kind.get().get(0).type()).toList();
    }

    /** A small board with a clue of this type. */
    public static Layout layout(String type, RandomGenerator random) {
        int kind = TYPES.indexOf(type);
        while (true) {
            Layout board = BOARDS.get(random.nextInt(BOARDS.size()));
            try {
                return board.withClues(
                        new RandomClues(board, random).kinds().get(kind).get());
            } catch (BadInputException senseless) {
                // Draw another.
            }
        }
    }

    /** A small board with two to five clues of any types, which may contradict each other. */
    static Layout mixed(RandomGenerator random) {
        Layout board = BOARDS.get(random.nextInt(BOARDS.size()));
        RandomClues clues = new RandomClues(board, random);
        List<Supplier<List<Clue>>> kinds = clues.kinds();
        Layout layout = board;
        for (int wanted = 2 + random.nextInt(4); layout.clues().size() < wanted; ) {
            try {
                layout = layout.plus(clues.any(kinds).get());
            } catch (BadInputException senseless) {
                // Draw another.
            }
        }
        return layout;
    }

    private static final List<String> TYPES = types();
    private static final List<Layout> BOARDS = List.of(
            Layout.classic(4),
            Layout.latin(4),
            Layout.latin(5),
            Layout.jigsaw(4, "aaababbbcccdcddd".chars().toArray()),
            Layout.classic(6));

    private int upTo(int most) {
        return 1 + random.nextInt(most);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private List<Integer> digits(int count) {
        return Stream.generate(() -> upTo(side)).limit(count).toList();
    }

    private List<Integer> cells(int fewest, int most) {
        return random.ints(0, side * side)
                .distinct()
                .limit(random.nextInt(fewest, most + 1))
                .boxed()
                .toList();
    }

    /** It may come back to a cell. */
    private List<Integer> walk(int fewest, int most) {
        return Stream.iterate(upTo(side * side) - 1, cell -> any(board.neighbours(cell)))
                .limit(random.nextInt(fewest, most + 1))
                .toList();
    }

    private List<Integer> edge() {
        return walk(2, 2);
    }

    private List<Integer> fromEdge(boolean diagonal) {
        int down = any(List.of(-1, 1));
        int right = any(List.of(-1, 1));
        boolean vertical = random.nextBoolean();
        down = diagonal || vertical ? down : 0;
        right = diagonal || !vertical ? right : 0;
        List<Integer> back = board.ray(upTo(side * side) - 1, -down, -right);
        return board.ray(back.get(back.size() - 1), down, right);
    }
}
