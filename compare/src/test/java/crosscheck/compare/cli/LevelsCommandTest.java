package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LevelsCommandTest {
    private static List<Integer> column(Ran ran, String key) {
        return ran.json()
                .get("levels")
                .valueStream()
                .map(level -> level.get(key).asInt())
                .toList();
    }

    @Test
    @Tag("shared")
    void reproducesTheKnownCountsOfTop95() {
        Ran ran = Ran.crosscheck("levels", Fixtures.shared("puzzles/top95.txt"), "--json");
        assertThat(ran.json().get("puzzles").asInt()).isEqualTo(95);
        assertThat(column(ran, "solved")).containsExactly(0, 0, 0, 15, 10, 29, 95);
    }

    @Test
    void aClashIsRefutedNotSolvedAndLayoutsMayChange() {
        Ran ran = Ran.crosscheck(
                "levels", Fixtures.EXAMPLE, "11..............", "................", "--levels", "bounds", "--json");
        assertThat(column(ran, "solved")).containsExactly(1);
        assertThat(column(ran, "refuted")).containsExactly(1);
        assertThat(column(ran, "candidatesLeft")).containsExactly(64 / 3);
    }

    @Test
    void aBadRecordIsNamedAndTheRestAreCounted() {
        Ran ran = Ran.withInput(Fixtures.EXAMPLE + "\n" + Fixtures.EXAMPLE.substring(1) + "\n", "levels", "-");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).hasLineCount(1);
        assertThat(ran.out()).startsWith("1 puzzle,").containsPattern("forward-checking +1 +100.0%");
    }

    @Test
    void anUnknownLevelIsToldTheChoices() {
        assertThat(Ran.crosscheck("levels", Fixtures.EXAMPLE, "--levels", "magic")
                        .err())
                .contains("unknown level 'magic'", "domain+locked");
    }
}
