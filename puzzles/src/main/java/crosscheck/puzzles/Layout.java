package crosscheck.puzzles;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board and its clues, without givens. It is immutable, and shared between puzzles. */
public final class Layout {
    public static final int MIN_SIDE = 4;
    /** A cell's candidates fit one {@code long}. */
    public static final int MAX_SIDE = Long.SIZE;

    /** Keyed by text, as the first hash of a record costs milliseconds of start-up. */
    private static final Map<String, Layout> BY_BOX = new ConcurrentHashMap<>();

    private final int side;
    private final @Nullable BoxShape box;
    /** The region of each cell. A board that has none has its rows here. */
    private final int[] regionOf;

    private final List<List<Integer>> regions;
    private final List<Clue> clues;
    private final List<Rule> rules;

    private Layout(int side, @Nullable BoxShape box, int[] regionOf, List<List<Integer>> regions, List<Clue> clues) {
        this.side = side;
        this.box = box;
        this.regionOf = regionOf;
        this.regions = regions;
        this.clues = clues;
        this.rules = LayoutRules.of(this);
    }

    /** Rows, columns and the squarest boxes. */
    public static Layout classic(int side) {
        return boxes(BoxShape.squarest(side)
                .orElseThrow(() -> new BadInputException("a board of side " + side
                        + " has no rectangular boxes; it needs jigsaw regions, or no boxes at all")));
    }

    /** Rows, columns and boxes of this shape. */
    public static Layout boxes(BoxShape box) {
        return BY_BOX.computeIfAbsent(box.toString(), shape -> {
            int side = box.side();
            int[] regions = new int[side * side];
            Arrays.setAll(regions, cell -> box.boxAt(cell / side, cell % side));
            return new Layout(side, box, regions, cellsOfEach(side, regions), List.of());
        });
    }

    /** Rows, columns and jigsaw regions. Cells with the same mark, which may be any number, share a region. */
    public static Layout jigsaw(int side, int[] marks) {
        requireSide(side);
        if (marks.length != side * side) {
            throw new BadInputException(
                    "the regions cover " + marks.length + " cells, but the board has " + side * side);
        }
        Map<Integer, Integer> regionByMark = new HashMap<>();
        int[] regions = new int[marks.length];
        for (int cell = 0; cell < marks.length; cell++) {
            regionByMark.putIfAbsent(marks[cell], regionByMark.size());
            regions[cell] = requireNonNull(regionByMark.get(marks[cell]));
        }
        return new Layout(side, null, regions, cellsOfEach(side, regions), List.of());
    }

    /** Rows and columns alone: a Latin square. */
    public static Layout latin(int side) {
        requireSide(side);
        return new Layout(
                side,
                null,
                IntStream.range(0, side * side).map(cell -> cell / side).toArray(),
                List.of(),
                List.of());
    }

    private static List<List<Integer>> cellsOfEach(int side, int[] regionOf) {
        List<List<Integer>> regions = new ArrayList<>();
        for (int region = 0; region < side; region++) {
            List<Integer> cells = new ArrayList<>(side);
            for (int cell = 0; cell < regionOf.length; cell++) {
                if (regionOf[cell] == region) {
                    cells.add(cell);
                }
            }
            if (cells.size() != side) {
                throw new BadInputException("the region at " + cellName(side, cells.get(0)) + " has " + cells.size()
                        + " cells, not " + side);
            }
            regions.add(List.copyOf(cells));
        }
        return List.copyOf(regions);
    }

    /** This layout with these variants and cages in place of its own. Its other clues stay. */
    public Layout with(Collection<Variant> variants, List<Cage> cages) {
        List<Clue> all = new ArrayList<>(variants);
        all.addAll(cages);
        all.addAll(otherClues());
        return withClues(all);
    }

    /** This layout with these clues in place of all its own. */
    public Layout withClues(Collection<? extends Clue> newClues) {
        if (newClues.isEmpty() && clues.isEmpty()) {
            return this;
        }
        List<Clue> ordered = new ArrayList<>(List.of(Variant.values()));
        ordered.retainAll(newClues);
        newClues.stream().filter(Cage.class::isInstance).forEach(ordered::add);
        newClues.stream().filter(Layout::isOther).forEach(ordered::add);
        return ordered.equals(clues) ? this : new Layout(side, box, regionOf, regions, List.copyOf(ordered));
    }

    /** This layout with these clues besides its own. */
    public Layout plus(Collection<? extends Clue> more) {
        return more.isEmpty()
                ? this
                : withClues(Stream.concat(clues.stream(), more.stream()).toList());
    }

    public int side() {
        return side;
    }

    public int cellCount() {
        return regionOf.length;
    }

    /** The shape of the boxes; empty for a jigsaw or a Latin square. */
    public Optional<BoxShape> box() {
        return Optional.ofNullable(box);
    }

    public int row(int cell) {
        return cell / side;
    }

    public int column(int cell) {
        return cell % side;
    }

    /** Whether there are boxes or jigsaw regions. */
    public boolean hasRegions() {
        return !regions.isEmpty();
    }

    /** The cell's box or jigsaw region, from 0 to side - 1. Where there are none, it is the row. */
    public int region(int cell) {
        return regionOf[cell];
    }

    /** The cells of each box or jigsaw region, in reading order. */
    public List<List<Integer>> regions() {
        return regions;
    }

    /** The cells that share an edge with this one. */
    public List<Integer> neighbours(int cell) {
        return Stream.of(cell - side, cell - 1, cell + 1, cell + side)
                .filter(other -> other >= 0 && other < cellCount())
                .filter(other -> row(other) == row(cell) || column(other) == column(cell))
                .toList();
    }

    /** The cells from this one to the edge of the board, in steps of so many rows down and columns right. */
    public List<Integer> ray(int cell, int down, int right) {
        List<Integer> cells = new ArrayList<>();
        for (int r = row(cell), c = column(cell); Math.min(r, c) >= 0 && Math.max(r, c) < side; r += down, c += right) {
            cells.add(r * side + c);
        }
        return cells;
    }

    /** Each pair of cells that share an edge, with the earlier cell first. */
    public List<List<Integer>> edges() {
        return IntStream.range(0, cellCount())
                .boxed()
                .flatMap(cell ->
                        neighbours(cell).stream().filter(other -> other > cell).map(other -> List.of(cell, other)))
                .toList();
    }

    /** The variants, then the cages, then the other clues. */
    public List<Clue> clues() {
        return clues;
    }

    public Set<Variant> variants() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(clues(Variant.class)));
    }

    public List<Cage> cages() {
        return clues(Cage.class);
    }

    /** The clues of one kind. */
    public <T extends Clue> List<T> clues(Class<T> kind) {
        return clues.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The clues that are neither variants nor cages. */
    public List<Clue> otherClues() {
        return clues.stream().filter(Layout::isOther).toList();
    }

    private static boolean isOther(Clue clue) {
        return !(clue instanceof Variant || clue instanceof Cage);
    }

    /** Every rule: the rows, the columns, the regions, then those of the clues. */
    public List<Rule> rules() {
        return rules;
    }

    /** The rules for a reader, each kind in a sentence. */
    public List<String> sentences() {
        String houses =
                !hasRegions() ? "row and column" : box == null ? "row, column and region" : "row, column and box";
        return Stream.concat(
                        Stream.of("Each " + houses + " holds every digit once."),
                        clues.stream().map(clue -> clue.sentence(this)))
                .distinct()
                .toList();
    }

    /** Whether there is a rule beyond rows, columns and regions. */
    public boolean hasExtraRules() {
        return !clues.isEmpty();
    }

    /** Whether every rule says that some cells differ. */
    public boolean hasOnlyDifferRules() {
        return rules.stream().allMatch(Rule.Differ.class::isInstance);
    }

    /** Whether the rules are rows, columns and rectangular boxes alone. */
    public boolean isClassic() {
        return box != null && !hasExtraRules();
    }

    /** The name that users see, from r1c1. */
    public String cellName(int cell) {
        return cellName(side, cell);
    }

    private static String cellName(int side, int cell) {
        return "r" + (cell / side + 1) + "c" + (cell % side + 1);
    }

    static void requireSide(long side) {
        if (side < MIN_SIDE || side > MAX_SIDE) {
            throw new BadInputException("the side must be from " + MIN_SIDE + " to " + MAX_SIDE + ", not " + side);
        }
    }

    static Rule house(String label, int side, IntUnaryOperator cellAt) {
        List<Integer> cells = new ArrayList<>(side);
        for (int i = 0; i < side; i++) {
            cells.add(cellAt.applyAsInt(i));
        }
        return new Rule.Differ(label, cells);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Layout layout
                        && Objects.equals(box, layout.box)
                        && hasRegions() == layout.hasRegions()
                        && Arrays.equals(regionOf, layout.regionOf)
                        && clues.equals(layout.clues));
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(regionOf), clues);
    }

    /** A few words for users, such as "9x9 jigsaw diagonal". */
    @Override
    public String toString() {
        StringJoiner words = new StringJoiner(" ").add(side + "x" + side);
        if (box == null) {
            words.add(hasRegions() ? "jigsaw" : "latin");
        }
        clues.stream().map(Clue::type).distinct().forEach(words::add);
        return words.toString();
    }
}
