package crosscheck.compare.teach.reading;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** MiniZinc models that come with a puzzle, on 4x4. */
@Tag("system")
class MiniZincPuzzlesTest {
    private static final String RULES = """
            include "alldifferent.mzn";
            array[1..4, 1..4] of var 1..4: x;
            constraint forall(i in 1..4)(alldifferent(x[i, ..]) /\\ alldifferent(x[.., i]));
            constraint forall(a, b in {1, 3})(alldifferent([x[i, j] | i in a..a + 1, j in b..b + 1]));
            """;
    private static final String TRIPLES = """
            array[int, 1..3] of int: given;
            constraint forall(k in index_set_1of2(given))(x[given[k, 1], given[k, 2]] = given[k, 3]);
            """;
    private static final String DATA = "given = [| 1,1,1 | 2,2,4 | 1,3,3 | 4,4,1 | 3,3,4 | 3,1,2 |];\n";
    private static final String PUZZLE = "1.3..4..2.4....1";

    @TempDir
    Path folder;

    private Ran check(String model, Object... options) throws IOException {
        Path file = Files.writeString(folder.resolve("model.mzn"), model);
        return Ran.crosscheck(Stream.concat(Stream.of("check-model", file), Stream.of(options))
                .toArray());
    }

    @Test
    void givensThatCannotBeTakenOutMakeItAModelOfThatPuzzle() throws IOException {
        assertThat(check(RULES + TRIPLES + DATA).out()).contains("Verdict: exact", "judged on that one puzzle");
    }

    @Test
    void aWrongGivenInTheDataIsFound() throws IOException {
        Path data = Files.writeString(folder.resolve("data.dzn"), DATA.replace("| 4,4,1 ", "| 4,4,3 "));
        assertThat(check(RULES + TRIPLES, "--data", data, "--rules", PUZZLE).out())
                .contains("Verdict: too-");
    }

    @Test
    void aFixedRowIsNoPuzzle() throws IOException {
        assertThat(check(RULES + "constraint forall(i in 1..4)(x[1, i] = i);").out())
                .contains("Verdict: too-strong");
    }

    @Test
    void theOneDataFileBesideAModelIsUsed() throws IOException {
        Files.writeString(folder.resolve("data.dzn"), DATA);
        assertThat(check(RULES + TRIPLES, "--rules", PUZZLE).out()).contains("Verdict: exact", "Its data is data.dzn");
    }

    @Test
    void anOpenArrayThatIsNotTheGivensIsNotFilledWithThem() throws IOException {
        Ran ran = check(
                RULES + "array[1..4, 1..4] of int: most;\nconstraint forall(i, j in 1..4)(x[i, j] <= most[i, j]);");
        assertThat(ran.out()).contains("Untested", "--data");
    }

    @Test
    void aPythonModelIsSentOnWithItsCommand() throws IOException {
        Path model = Files.writeString(folder.resolve("model.py"), "def solve(board): pass");
        assertThat(Ran.crosscheck("check-model", model, "--rules", "suite:diagonal")
                        .err())
                .contains("crosscheck validate " + model + " --rules suite:diagonal");
    }
}
