package crosscheck.puzzles;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A board and its rules, without givens. It is immutable, and shared between puzzles. */
public final class Layout {
    public static final int MIN_SIDE = 4;
    /** A cell's candidates fit one {@code long}. */
    public static final int MAX_SIDE = Long.SIZE;

    /** Keyed by text, as the first hash of a record costs milliseconds of start-up. */
    private static final Map<String, Layout> BY_BOX = new ConcurrentHashMap<>();

    private final int side;
    private final @Nullable BoxShape box;
    private final int[] regions;
    private final Set<Variant> variants;
    private final List<Cage> cages;
    private final List<Rule> rules;

    private Layout(int side, @Nullable BoxShape box, int[] regions, EnumSet<Variant> variants, List<Cage> cages) {
        this.side = side;
        this.box = box;
        this.regions = regions;
        this.variants = Collections.unmodifiableSet(variants);
        this.cages = List.copyOf(cages);
        this.rules = deriveRules();
    }

    /** Rows, columns and the squarest boxes. */
    public static Layout classic(int side) {
        return boxes(BoxShape.squarest(side)
                .orElseThrow(() -> new BadInputException(
                        "a board of side " + side + " has no rectangular boxes; it needs jigsaw regions")));
    }

    /** Rows, columns and boxes of this shape. */
    public static Layout boxes(BoxShape box) {
        return BY_BOX.computeIfAbsent(box.toString(), shape -> {
            int side = box.side();
            int[] regions = new int[side * side];
            Arrays.setAll(regions, cell -> box.boxAt(cell / side, cell % side));
            return new Layout(side, box, regions, EnumSet.noneOf(Variant.class), List.of());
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
        return new Layout(side, null, regions, EnumSet.noneOf(Variant.class), List.of());
    }

    /** This layout with these variants and cages in place of its own. */
    public Layout with(Collection<Variant> variants, List<Cage> cages) {
        EnumSet<Variant> ordered = EnumSet.noneOf(Variant.class);
        ordered.addAll(variants);
        return ordered.equals(this.variants) && cages.equals(this.cages)
                ? this
                : new Layout(side, box, regions, ordered, cages);
    }

    public int side() {
        return side;
    }

    public int cellCount() {
        return regions.length;
    }

    /** The shape of the boxes; empty where jigsaw regions replace them. */
    public Optional<BoxShape> box() {
        return Optional.ofNullable(box);
    }

    public int row(int cell) {
        return cell / side;
    }

    public int column(int cell) {
        return cell % side;
    }

    /** The cell's box or jigsaw region, from 0 to side - 1. */
    public int region(int cell) {
        return regions[cell];
    }

    public Set<Variant> variants() {
        return variants;
    }

    public List<Cage> cages() {
        return cages;
    }

    /** Every rule: the rows, the columns, the regions, then those of the variants and the cages. */
    public List<Rule> rules() {
        return rules;
    }

    /** Whether there is a rule beyond rows, columns and regions. */
    public boolean hasExtraRules() {
        return !variants.isEmpty() || !cages.isEmpty();
    }

    /** Whether the rules are rows, columns and rectangular boxes alone. */
    public boolean isClassic() {
        return box != null && !hasExtraRules();
    }

    /** The name that users see, from r1c1. */
    public String cellName(int cell) {
        return cellName(side, cell);
    }

    static String cellName(int side, int cell) {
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

    private List<Rule> deriveRules() {
        List<Rule> all = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            int first = row * side;
            all.add(house("row " + (row + 1), side, i -> first + i));
        }
        for (int column = 0; column < side; column++) {
            int first = column;
            all.add(house("column " + (column + 1), side, i -> first + i * side));
        }
        for (int region = 0; region < side; region++) {
            all.add(regionRule(region));
        }
        for (Variant variant : variants) {
            all.addAll(variant.rules(side));
        }
        BitSet caged = new BitSet();
        for (Cage cage : cages) {
            all.addAll(cage.rules(side));
            for (int cell : cage.cells()) {
                if (caged.get(cell)) {
                    throw new BadInputException(cellName(cell) + " is listed twice in the cages");
                }
                caged.set(cell);
            }
        }
        return List.copyOf(all);
    }

    private Rule regionRule(int region) {
        List<Integer> cells = new ArrayList<>(side);
        for (int cell = 0; cell < regions.length; cell++) {
            if (regions[cell] == region) {
                cells.add(cell);
            }
        }
        if (cells.size() != side) {
            throw new BadInputException(
                    "the region at " + cellName(cells.get(0)) + " has " + cells.size() + " cells, not " + side);
        }
        return new Rule.Differ((box == null ? "region " : "box ") + (region + 1), cells);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Layout layout
                        && Objects.equals(box, layout.box)
                        && Arrays.equals(regions, layout.regions)
                        && variants.equals(layout.variants)
                        && cages.equals(layout.cages));
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(regions), variants, cages);
    }

    /** A few words for users, such as "9x9 jigsaw diagonal". */
    @Override
    public String toString() {
        StringJoiner words = new StringJoiner(" ").add(side + "x" + side);
        if (box == null) {
            words.add("jigsaw");
        }
        variants.forEach(variant -> words.add(variant.toString()));
        if (!cages.isEmpty()) {
            words.add("killer");
        }
        return words.toString();
    }
}
