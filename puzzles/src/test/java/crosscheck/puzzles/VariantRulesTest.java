package crosscheck.puzzles;

import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;

/** Every engine reads the same rule list, so the list is held against a plain statement of each variant. */
class VariantRulesTest {
    private record Cell(int row, int column) {
        boolean inLineWith(Cell other) {
            return row == other.row || column == other.column;
        }

        boolean inBoxWith(Cell other, int rows, int columns) {
            return row / rows == other.row / rows && column / columns == other.column / columns;
        }

        boolean seesClassically(Cell other) {
            return inLineWith(other) || inBoxWith(other, 3, 3);
        }
    }

    private static Layout with(Variant variant) {
        return Layout.classic(9).with(List.of(variant), List.of());
    }

    private static void assertPeers(Layout layout, BiPredicate<Cell, Cell> mustDiffer) {
        Set<List<Integer>> stated = new HashSet<>();
        Set<List<Integer>> listed = new HashSet<>();
        int side = layout.side();
        for (int a = 0; a < side * side; a++) {
            for (int b = 0; b < a; b++) {
                List<Integer> pair = List.of(a, b);
                if (mustDiffer.test(new Cell(a / side, a % side), new Cell(b / side, b % side))) {
                    stated.add(pair);
                }
                if (layout.rules().stream()
                        .anyMatch(rule ->
                                rule instanceof Rule.Differ && rule.cells().containsAll(pair))) {
                    listed.add(pair);
                }
            }
        }
        assertThat(listed).isEqualTo(stated);
    }

    @Test
    void boxesHaveTheirShape() {
        assertPeers(Layout.classic(9), Cell::seesClassically);
        assertPeers(Layout.classic(6), (a, b) -> a.inLineWith(b) || a.inBoxWith(b, 2, 3));
        assertPeers(Layout.boxes(new BoxShape(4, 2)), (a, b) -> a.inLineWith(b) || a.inBoxWith(b, 4, 2));
    }

    @Test
    void jigsawRegionsReplaceTheBoxes() {
        List<String> map = List.of("aaab", "abbb", "ccdd", "ccdd");
        assertPeers(
                Layout.jigsaw(4, String.join("", map).chars().toArray()),
                (a, b) -> a.inLineWith(b)
                        || map.get(a.row).charAt(a.column) == map.get(b.row).charAt(b.column));
    }

    @Test
    void cellsOfALongDiagonalDiffer() {
        assertPeers(
                with(Variant.DIAGONAL),
                (a, b) -> a.seesClassically(b)
                        || (a.row == a.column && b.row == b.column)
                        || (a.row + a.column == 8 && b.row + b.column == 8));
    }

    @Test
    void cellsOfAWindowDiffer() {
        List<String> map = List.of(
                ".........",
                ".aaa.bbb.",
                ".aaa.bbb.",
                ".aaa.bbb.",
                ".........",
                ".ccc.ddd.",
                ".ccc.ddd.",
                ".ccc.ddd.",
                ".........");
        assertPeers(with(Variant.WINDOKU), (a, b) -> {
            char window = map.get(a.row).charAt(a.column);
            return a.seesClassically(b)
                    || (window != '.' && window == map.get(b.row).charAt(b.column));
        });
    }

    @Test
    void cellsAKnightsMoveApartDiffer() {
        assertPeers(
                with(Variant.ANTI_KNIGHT),
                (a, b) -> a.seesClassically(b) || abs(a.row - b.row) * abs(a.column - b.column) == 2);
    }

    @Test
    void cellsThatTouchDiffer() {
        assertPeers(
                with(Variant.ANTI_KING),
                (a, b) -> a.seesClassically(b) || (abs(a.row - b.row) <= 1 && abs(a.column - b.column) <= 1));
    }

    @Test
    void aCagesCellsDifferAndMakeItsSum() {
        Layout layout = Layout.classic(9).with(List.of(), List.of(new Cage(12, List.of(2, 3, 12))));
        Set<Cell> cage = Set.of(new Cell(0, 2), new Cell(0, 3), new Cell(1, 3));
        assertPeers(layout, (a, b) -> a.seesClassically(b) || (cage.contains(a) && cage.contains(b)));
        assertThat(layout.rules())
                .filteredOn(Rule.Sum.class::isInstance)
                .containsExactly(new Rule.Sum("the cage at r1c3", List.of(2, 3, 12), 12));
    }
}
