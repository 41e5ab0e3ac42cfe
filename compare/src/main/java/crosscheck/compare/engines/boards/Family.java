package crosscheck.compare.engines.boards;

import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.ClueType;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Variant;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One kind of clue on one board. It draws examples from the types of the clue's parts alone, and the layout refuses those
 * that make no sense.
 *
 * @param type as {@link Clue#type} has it, or empty text for the board alone
 */
public record Family(Layout board, String type) {
    private static final int TRIES = 400;
    private static final int EXAMPLES = 3;

    /** The smaller boards are quicker to solve by hand, so they come first. */
    private static final List<Layout> BOARDS = List.of(
            Layout.classic(4),
            Layout.classic(6),
            Layout.classic(9),
            Layout.latin(5),
            Layout.jigsaw(6, "aaabbbaacbbbacccddeccddfeeeddfeeffff".chars().toArray()),
            Layout.latin(9),
            Layout.jigsaw(
                    9,
                    "aaaabbcccaaabbbcccaabbbbcccdddeeefffdddeeefffdddeeefffggghhhhiiggghhhiiiggghhiiii"
                            .chars()
                            .toArray()));

    private static final Map<String, ClueType> DRAWN = drawnTypes();

    private static Map<String, ClueType> drawnTypes() {
        Cage cage = new Cage(Cage.NO_SUM, List.of());
        Map<String, ClueType> types = new TreeMap<>(Map.of(cage.type(), ClueType.of(cage)));
        ClueType.all().forEach(type -> types.put(type.name(), type));
        return types;
    }

    /** Each kind on each of a few boards, in a fixed order. */
    public static List<Family> all() {
        return Stream.of(Stream.of(""), Stream.of(Variant.values()).map(Variant::type), DRAWN.keySet().stream())
                .flatMap(types -> types)
                .flatMap(type -> BOARDS.stream().map(board -> new Family(board, type)))
                .toList();
    }

    /** The places in {@link #all} of the families that have an example for which the test holds. */
    public static BitSet placesOf(Predicate<Layout> test) {
        List<Family> all = all();
        BitSet places = new BitSet();
        for (int place = 0; place < all.size(); place++) {
            Family family = all.get(place);
            RandomGenerator random = new SplittableRandom(place);
            places.set(
                    place, IntStream.range(0, family.isDrawn() ? EXAMPLES : 1).anyMatch(i -> family.addedTo(
                                    family.board, any -> true, random)
                            .filter(test)
                            .isPresent()));
        }
        return places;
    }

    /** The kinds that are drawn on a layout, each on its board. A user's own kind has no family. */
    public static List<Family> drawnOn(Layout layout) {
        Layout board = layout.withClues(List.of());
        return layout.clues().stream()
                .map(Clue::type)
                .distinct()
                .filter(DRAWN::containsKey)
                .map(type -> new Family(board, type))
                .toList();
    }

    /** Whether its clues come in more than one form. */
    boolean isDrawn() {
        return DRAWN.containsKey(type);
    }

    /** Whether such a clue is about the whole board, and so may depend on the other clues. */
    boolean coversTheBoard() {
        return isDrawn() && requireNonNull(DRAWN.get(type)).parts().stream().noneMatch(ClueType.Part::isOnBoard);
    }

    /** The layout with one more such clue, so that it passes the test. The clue more often than not touches one that is there. */
    Optional<Layout> addedTo(Layout layout, Predicate<Layout> test, RandomGenerator random) {
        RandomCells cells = new RandomCells(board, random);
        List<Integer> taken =
                layout.clues().stream().flatMap(clue -> clue.cells().stream()).toList();
        for (int tries = isDrawn() ? TRIES : 1; tries > 0; tries--) {
            int start =
                    taken.isEmpty() || random.nextInt(3) == 0 ? cells.any() : taken.get(random.nextInt(taken.size()));
            try {
                Layout drawn = type.isEmpty() ? layout : layout.plus(List.of(clue(cells, start)));
                if (test.test(drawn)) {
                    return Optional.of(drawn);
                }
            } catch (BadInputException senseless) {
                // Another is drawn.
            }
        }
        return Optional.empty();
    }

    private Clue clue(RandomCells cells, int start) {
        ClueType kind = DRAWN.get(type);
        if (kind == null) {
            return Variant.named(type);
        }
        List<Integer> run = cells.through(start);
        boolean hasTwoRuns =
                kind.parts().stream().filter(ClueType.Part::isOnBoard).count() > 1;
        Iterator<List<Integer>> runs = (hasTwoRuns ? halves(run, cells) : List.of(run)).iterator();
        List<Object> values = new ArrayList<>();
        for (ClueType.Part part : kind.parts()) {
            if (part.isOnBoard()) {
                List<Integer> own = runs.next();
                values.add(part.type() == int.class ? own.get(0) : own);
            } else {
                values.add(value(part.type(), run.size(), false, cells.random()));
            }
        }
        return kind.create(values);
    }

    /** The run cut after its first cell or two; or the run and another of its length. */
    private static List<List<Integer>> halves(List<Integer> run, RandomCells cells) {
        int cut = cells.random().nextInt(5) > 0 ? 1 : 2;
        return run.size() > cut && cells.random().nextInt(3) > 0
                ? List.of(run.subList(0, cut), run.subList(cut, run.size()))
                : List.of(run, cells.walk(cells.any(), run.size(), false));
    }

    /** A choice, a list or a number. A number in a list is a digit or a coefficient, and any other may be a total. */
    private Object value(Type part, int cellCount, boolean isListed, RandomGenerator random) {
        if (part instanceof ParameterizedType list) {
            int size = isListed || random.nextBoolean() ? cellCount : 1 + random.nextInt(board.side());
            return Stream.generate(() -> value(list.getActualTypeArguments()[0], cellCount, true, random))
                    .limit(size)
                    .toList();
        } else if (part instanceof Class<?> choices && choices.isEnum()) {
            return choices.getEnumConstants()[random.nextInt(choices.getEnumConstants().length)];
        }
        return switch (random.nextInt(8)) {
            case 0 -> isListed ? -1 - random.nextInt(2) : 0;
            case 1, 2, 3 -> 1 + random.nextInt(board.side());
            // Few other numbers are totals that a long run of different digits can make.
            case 4, 5 ->
                random.ints(1, board.side() + 1)
                        .distinct()
                        .limit(isListed ? 1 : Math.min(cellCount, board.side()))
                        .sum();
            default -> 1 + random.nextInt(board.side() * (isListed ? 1 : cellCount));
        };
    }
}
