package crosscheck.compare.worker.program;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.format.PuzzleReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramLinesTest {
    private static final String GRID = "1234341221434321";

    /** In the table, P is the puzzle and G its solution. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.34341221434.21 | G                | LIMIT_REACHED
            1.34341221434.21 | G guesses: none  | LIMIT_REACHED
            1.34341221434.21 | P:1:G            | LIMIT_REACHED
            1.34341221434.21 | P,G,12ms         | LIMIT_REACHED
            1.34341221434.21 | {"g":"G","e":"none"} | LIMIT_REACHED
            1.34341221434.21 | in: P out: [G]   | LIMIT_REACHED
            1.34341221434.21 | 1234 3412 2143 4321 guesses: none | NOT_UNDERSTOOD
            1.34341221434.21 | P:0:             | EXHAUSTED
            1.34341221434.21 | P no solution    | EXHAUSTED
            1.34341221434.21 | Not possible.    | EXHAUSTED
            1.34341221434.21 | P                | LEFT_BLANK
            1.34341221434.21 | P P              | LEFT_BLANK
            1.34341221434.21 | P:2:             | NOT_UNDERSTOOD
            1.34341221434.21 | misunderstanding | NOT_UNDERSTOOD
            1234341221434321 | P:1:G            | LIMIT_REACHED
            1234341221434321 | G guesses: none  | LIMIT_REACHED
            1134341221434321 | P:0:             | EXHAUSTED
            """)
    void aLineIsUnderstoodOrSaidNotToBe(String puzzle, String line, Ending ending) {
        Reply reply = ProgramLines.reply(
                PuzzleReader.parse(puzzle), line.replace("P", puzzle).replace("G", GRID), Cost.NONE);
        assertThat(reply.ending()).isEqualTo(ending);
        assertThat(reply.solves(PuzzleReader.parse(puzzle))).isEqualTo(ending == Ending.LIMIT_REACHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "timeout",
                "Gave up.",
                "UNKNOWN",
                "no solution found: timed out",
                "Iteration limit reached, no solution found"
            })
    void aProgramMayGiveUp(String line) {
        assertThat(ProgramLines.reply(PuzzleReader.parse("123434122143...."), line, Cost.NONE)
                        .ending())
                .isEqualTo(Reply.Ending.GAVE_UP);
    }
}
