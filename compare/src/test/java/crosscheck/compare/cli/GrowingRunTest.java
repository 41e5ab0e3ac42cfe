package crosscheck.compare.cli;

import static crosscheck.compare.cli.Comparisons.compare;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class GrowingRunTest {
    @TempDir
    Path folder;

    @Test
    void aNewEngineIsTimedBesideAFreshPassOfTheBaselineAndTheRestIsKept() throws IOException {
        compare("suite:4x4", "--engines=mrv,reference", "--rounds=1", "--out", folder);
        String log = Files.readString(folder.resolve("results.csv"));
        Object[] more = {"suite:4x4", "--engines=mrv,propagate,reference", "--rounds=1", "--out", folder};

        Ran grown = compare(more);
        assertThat(grown.json().get("verdict").asString()).isEqualTo("agree");
        assertThat(grown.json().get("engines").findValuesAsString("name"))
                .containsExactly("mrv", "reference", "propagate");
        assertThat(folder.resolve("results.csv")).hasContent(log);
        JsonNode alone =
                Ran.crosscheck("report", folder.resolve("added-1"), "--json").json();
        assertThat(alone.get("engines").findValuesAsString("name")).containsExactly("mrv", "propagate");
        assertThat(grown.json().at("/engines/2/ratio")).isEqualTo(alone.at("/engines/1/ratio"));

        assertThat(compare(more).out()).isEqualTo(grown.out());
        assertThat(Ran.crosscheck("report", folder, "--json").out()).isEqualTo(grown.out());
        assertThat(compare("suite:4x4", "--engines=mrv,propagate,learn", "--rounds=1", "--out", folder)
                        .err())
                .contains("holds a different run (it has reference");
        assertThat(folder.resolve("added-2")).doesNotExist();

        assertThat(compare("@" + folder.resolve("experiment.args"), "--rounds=2", "--out", folder)
                        .status())
                .isZero();
        assertThat(folder.resolve("results.csv")).content().startsWith(log).hasLineCount(1 + 20 * 2 * 2);
        assertThat(folder.resolve("added-1/results.csv")).content().hasLineCount(1 + 20 * 2 * 2);
    }

    @Test
    void roundsAreAddedUntilThePrecisionOrTheMostRounds() {
        String timed = "while read p; do echo 1234341221434321 seconds=1; done";
        Ran ran = compare(
                "123434122143....",
                "--engines=mrv",
                "--exec",
                timed,
                "--precision=0.001%",
                "--rounds=7",
                "--out",
                folder);
        assertThat(ran.json().get("notes").toString()).contains("not all within 0.00100% yet");
        assertThat(Ran.crosscheck("report", folder).out()).contains("7 rounds");

        assertThat(Ran.crosscheck("report", folder, "--fail-if-slower=10%").status())
                .isEqualTo(1);
        assertThat(Ran.crosscheck(
                                "report",
                                folder,
                                "--fail-if-slower=10%",
                                "--baseline",
                                ran.json().at("/engines/1/name").asString())
                        .status())
                .isZero();
        assertThat(Ran.crosscheck("report", folder, "--baseline=nobody").status())
                .isEqualTo(2);
    }

    @Test
    void aPuzzlesLabelIsAnInput() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.txt"), "1234341221434...\n\n2143341212344...\n");
        assertThat(Ran.crosscheck("solve", file + ":3").lines()).containsExactly("2143341212344321");
        assertThat(Ran.crosscheck("solve", file + ":2").err()).contains("no puzzle starts at");
        assertThat(Ran.crosscheck("solve", "suite:killer:19").lines())
                .containsExactly(Ran.crosscheck("solve", "suite:killer").lines().get(18));
    }
}
