package crosscheck.puzzles.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleTextTest {
    @Property(tries = 400, seed = "2")
    void linesAndGridsAreReadBack(@ForAll long seed, @ForAll boolean asGrids) {
        Random random = new Random(seed);
        Layout layout = RandomPuzzles.boxes(random);
        int side = layout.side();
        boolean bare = List.of(4, 6, 9, 12, 16, 25).contains(side) && layout.equals(Layout.classic(side));
        ReadOptions options = asGrids || bare ? ReadOptions.DEFAULT : new ReadOptions(Optional.empty(), layout.box());
        PuzzleText writer = new PuzzleText(options);
        List<Puzzle> puzzles = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(side > 16 ? 2 : 5); i >= 0; i--) {
            Puzzle puzzle = side == 9 && !asGrids && random.nextBoolean()
                    ? RandomPuzzles.pencilmarks(layout, random)
                    : RandomPuzzles.givens(layout, random);
            Entry.Valid entry = entry(puzzle, alphabet(side, random));
            puzzles.add(puzzle);
            text.append(asGrids ? writer.grid(entry) : writer.line(entry) + "\n");
        }
        assertThat(Read.entries(text.toString().getBytes(UTF_8), options))
                .as("%s", text)
                .map(entry -> entry instanceof Entry.Valid valid ? valid.puzzle() : (Object) entry)
                .isEqualTo(puzzles);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"rules\": [\"diagonal\"]",
                "\"regions\": \"aaababbbccddccdd\"",
                "\"pencilmarks\": {\"r1c1\": [1, 2]}"
            })
    void aFormThatWouldDropRulesIsRefused(String rules) {
        Entry.Valid entry = entry(PuzzleReader.parse("{\"size\": 4, " + rules + "}"), Alphabet.standard(4));
        assertThatThrownBy(() -> new PuzzleText(ReadOptions.DEFAULT).line(entry))
                .hasMessageContaining("would drop");
        assertThatThrownBy(() -> new PuzzleText(ReadOptions.DEFAULT).grid(entry))
                .hasMessageContaining("would drop");
    }

    @Test
    void aLineCannotShowUnusualBoxes() {
        Entry.Valid entry = entry(Puzzle.empty(Layout.boxes(new BoxShape(3, 2))), Alphabet.standard(6));
        assertThatThrownBy(() -> new PuzzleText(ReadOptions.DEFAULT).line(entry))
                .hasMessageContaining("3x2");
    }

    private static Alphabet alphabet(int side, Random random) {
        String order = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        int first = List.of(0, 1, 10).get(random.nextInt(3));
        return side > 25 ? Alphabet.NUMBERS : new Alphabet(order.substring(first, first + side));
    }

    private static Entry.Valid entry(Puzzle puzzle, Alphabet alphabet) {
        return new Entry.Valid(new Origin("f", 1, ""), puzzle, alphabet, Optional.empty());
    }
}
