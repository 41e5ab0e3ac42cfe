package crosscheck.puzzles.format;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Variant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PuzzleJsonTest {
    @Property(tries = 150, seed = "1")
    void everyPuzzleIsReadBackFromOneLine(@ForAll long seed) {
        Puzzle puzzle = RandomPuzzles.any(new Random(seed));
        String json = PuzzleJson.write(puzzle);
        assertThat(json).doesNotContain("\n");
        assertThat(PuzzleReader.parse(json)).isEqualTo(puzzle);
    }

    /** Users keep such files: this text must open in every release. */
    @Test
    void storedJsonKeepsItsSpellingAndItsMeaning() {
        String stored = "{\"name\":\"a \\\"b\\\"\",\"size\":4,\"givens\":\"1...............\","
                + "\"pencilmarks\":{\"r1c2\":[2,4],\"r4c4\":[]},\"regions\":\"aaababbbccddccdd\",\"rules\":[\"diagonal\"],"
                + "\"cages\":[{\"sum\":3,\"cells\":[\"r1c1\",\"r2c1\"]}],\"solution\":\"2143342112344312\"}";
        Layout layout = Layout.jigsaw(4, "aaababbbccddccdd".chars().toArray())
                .with(List.of(Variant.DIAGONAL), List.of(new Cage(3, List.of(0, 4))));
        Puzzle puzzle =
                Puzzle.ofCandidates(layout, new long[] {1, 10, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 0});
        Grid solution = Grid.of(16, cell -> "2143342112344312".charAt(cell) - '0');
        assertThat(PuzzleReader.parse(stored)).isEqualTo(puzzle);
        Entry.Valid named =
                new Entry.Valid(new Origin("f", 1, "a \"b\""), puzzle, Alphabet.standard(4), Optional.of(solution));
        assertThat(PuzzleJson.write(named)).isEqualTo(stored);
    }

    @Test
    void minizincDataIsRead() {
        assertThat(PuzzleReader.parse(
                        "% 12\nx = array2d(1..n, 1..n, [\n% 3\n1,_,_,_, _,_,2,_, _,_,_,_, 0,0,0,4]);\nn = 4;"))
                .isEqualTo(PuzzleReader.parse("1.....2........4"));
    }
}
