package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.benchmark.store.RunFolder;
import crosscheck.compare.benchmark.store.Series;
import crosscheck.compare.judge.Status;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.worker.EasyPuzzles;
import crosscheck.compare.worker.process.JvmCommand;
import crosscheck.puzzles.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Other people's programs, played by the shell. Each knows the answer, and may go wrong on the fourth puzzle. */
@Tag("slow")
class ExecTest {
    private static final String SOLUTION = "1234341221434321";
    private static final String VICTIM = "1.3434122143432.";

    @TempDir
    Path folder;

    private Ran compare(String command) throws IOException {
        String good = "123434122143....\n";
        Path puzzles = Files.writeString(folder.resolve("p.txt"), good.repeat(3) + VICTIM + "\n" + good.repeat(4));
        return Comparisons.compare(
                puzzles,
                "--engines=mrv",
                "--exec",
                command,
                "--rounds=1",
                "--timeout=1s",
                "--out",
                folder.resolve("run"));
    }

    private static String flushing(String onVictim) {
        return "while read p; do if [ $p = " + VICTIM + " ]; then " + onVictim + "; else echo " + SOLUTION
                + "; fi; done";
    }

    private static String buffering(String onVictim) {
        return "all=$(cat); echo \"$all\" | { " + flushing(onVictim) + "; }";
    }

    static Stream<Arguments> faults() {
        return Stream.<UnaryOperator<String>>of(ExecTest::flushing, ExecTest::buffering)
                .flatMap(program -> Stream.of(
                        Arguments.of(
                                program.apply("echo oops >&2; exit 9"), Status.CRASH, "exited with status 9: oops"),
                        Arguments.of(program.apply("sleep 600"), Status.TIMEOUT, ""),
                        Arguments.of(
                                program.apply("kill -9 $$ $(sh -c 'echo $PPID')"),
                                Status.KILLED,
                                "killed from outside, by signal 9"),
                        Arguments.of(program.apply("cat /dev/zero"), Status.NOT_UNDERSTOOD, "endless output"),
                        Arguments.of(program.apply("echo 42"), Status.NOT_UNDERSTOOD, "it printed '42'"),
                        Arguments.of(program.apply("echo No solution."), Status.WRONG, "it claims no solution")));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultIsPinnedToThePuzzleThatCausesIt(String command, Status status, String words) throws IOException {
        List<ProcessHandle> before = ProcessHandle.current().descendants().toList();
        assertThat(compare(command).out()).contains(words);
        Results results = RunFolder.read(List.of(folder.resolve("run"))).get(0).results();
        Series program = results.series().get(1);
        assertThat(results.puzzles().filter(puzzle -> program.status(puzzle) != Status.ANSWERED))
                .containsExactly(3);
        assertThat(program.status(3)).isEqualTo(status);
        assertThat(ProcessHandle.current().descendants()).containsExactlyInAnyOrderElementsOf(before);
    }

    @Test
    void aProgramThatFlushesAndNeverExitsIsTimedPerPuzzleWithoutItsStart() throws IOException {
        JsonNode json = compare("echo '# my solver'; sleep 0.5; " + flushing("echo $p," + SOLUTION) + "; sleep 600")
                .json();
        assertThat(json.get("verdict").asString()).isEqualTo("agree");
        assertThat(json.at("/engines/1/batchMeansOnly").asBoolean()).isFalse();
        assertThat(json.at("/engines/1/startUpMicros").asDouble())
                .isGreaterThan(500_000)
                .isGreaterThan(json.at("/engines/1/medianMicros").asDouble());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLineTooManyIsNotTakenForTheNextAnswer(boolean buffers) throws IOException {
        String other = "2143341212344321";
        String command = "while read p; do case $p in 1*) echo " + SOLUTION + ";; *) echo " + other
                + ";; esac; [ $p != " + VICTIM + " ] || echo " + SOLUTION + "; done";
        Ran ran = Comparisons.compare(
                VICTIM,
                "214334121234432.",
                VICTIM,
                "214334121234432.",
                "--engines=mrv",
                "--rounds=1",
                "--exec",
                (buffers ? "tac | tac | " : "") + command.replace("1*)", "1* | .2*)"));
        assertThat(ran.json().get("verdict").asString()).as(ran.out()).isEqualTo("agree");
    }

    @Test
    void aProgramThatAnswersOnePuzzleAndExitsWorksInBothCommands() throws IOException {
        String command = "read p; sleep 0.05; echo " + SOLUTION + "; echo done >&2; exit 10";
        JsonNode json = compare(command).json();
        assertThat(json.get("verdict").asString()).isEqualTo("agree");
        assertThat(json.at("/engines/1/medianMicros").asDouble()).isGreaterThan(50_000);
        Path answers = Files.write(
                folder.resolve("answers"),
                Stream.concat(
                                Stream.of(Case.of(EasyPuzzles.blanking(
                                        Layout.classic(9), List.of(0), 1, new SplittableRandom(1)))),
                                Arrays.stream(Category.values())
                                        .filter(category -> !category.isImproper())
                                        .flatMap(category -> Seeds.inAllForms(category).stream()))
                        .map(one -> one.text() + " " + one.solution())
                        .toList());
        String oneShot = "read p; exec grep -F -m 1 \"$p \" " + answers;
        Ran ran = Ran.crosscheck("validate", "--exec", oneShot, "--timeout=1s");
        assertThat(ran.out()).startsWith("PASS");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo 42",
                "echo $p; sleep 0.2; echo " + SOLUTION,
                "echo Solving...; echo " + SOLUTION,
                "echo $p; echo " + SOLUTION
            })
    void outputThatIsNotUnderstoodIsUntestedInBothCommands(String answer) throws IOException {
        String command = "while read p; do " + answer + "; done";
        for (Ran ran : List.of(compare(command), Ran.crosscheck("validate", "--exec", command))) {
            assertThat(ran.out()).contains("not understood");
            assertThat(ran.status()).isEqualTo(3);
        }
    }

    @Test
    void aProgramThatStopsQuietlyAfterAnAnswerIsStartedAgain() throws IOException {
        assertThat(compare(flushing("echo " + SOLUTION + "; exit 1")).status()).isZero();
    }

    @Test
    void aDeathThatNeedsEarlierPuzzlesCounts() throws IOException {
        Ran ran =
                compare("n=0; while read p; do n=$((n+1)); [ $n -lt 7 ] || kill -SEGV $$; echo " + SOLUTION + "; done");
        assertThat(ran.json().get("verdict").asString()).isEqualTo("disagree");
    }

    @Test
    void whatACrashedProgramStartedDiesWithIt() throws Exception {
        Path pid = folder.resolve("pid");
        assertThat(compare(flushing("sleep 600 >/dev/null 2>&1 & echo $! >" + pid + "; exit 3"))
                        .status())
                .isEqualTo(1);
        long orphan = Long.parseLong(Files.readString(pid).strip());
        Comparisons.await(() -> ProcessHandle.of(orphan)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    @Test
    void anEditedProgramDoesNotInheritTheOldVerdict() throws IOException {
        Path script = Files.writeString(folder.resolve("solver.sh"), flushing("echo " + SOLUTION));
        assertThat(compare("sh " + script).status()).isZero();
        Files.writeString(script, flushing("echo none"));
        assertThat(compare("sh " + script).err()).contains("holds a different run (engine 2 was sh ");
    }

    @Test
    void aClosedPipeDoesNotHideTheVerdict() throws Exception {
        List<String> command = JvmCommand.with(List.of(Main.class.getName()));
        command.addAll(Comparisons.arguments(VICTIM, "--engines=mrv", "--rounds=1", "--exec", flushing("echo none")));
        Process process = new ProcessBuilder(command).start();
        process.getInputStream().close();
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void aProgramThatBuffersGetsBatchMeansOnly() throws IOException {
        JsonNode json = compare(buffering("echo " + SOLUTION)).json();
        assertThat(json.get("verdict").asString()).isEqualTo("agree");
        assertThat(json.at("/engines/1/meanMicros").isNumber()).isTrue();
        assertThat(Stream.of("medianMicros", "maxMicros", "ratio"))
                .allMatch(figure -> json.at("/engines/1/" + figure).isNull());
        assertThat(json.get("notes").toString()).contains("batch means only");
    }

    @Test
    @Tag("system")
    void qqwingAgreesWithUs() {
        Ran ran = Comparisons.compare(
                "suite:classic",
                "531" + Fixtures.EXAMPLE.substring(3),
                "11" + ".".repeat(79),
                "--engines=mrv",
                "--exec=qqwing --solve --one-line",
                "--rounds=1");
        assertThat(Comparisons.counts(ran.json())).startsWith("agree 102 0");
    }
}
