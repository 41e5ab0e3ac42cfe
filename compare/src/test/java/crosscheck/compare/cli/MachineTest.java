package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.Fixtures;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.WholeFile;
import crosscheck.compare.submission.Solvers;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.validate.Specimen;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.BrokenWriter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the machine does, and how it is set up, changes no verdict. */
@Tag("slow")
class MachineTest {
    private static final String QUICK = " --engines=mrv,mrv --rounds=1 --warmup=1ms --sample=2";

    @TempDir
    Path folder;

    /** A right solver that, when it first meets the example, writes its process's id to a file and takes 1.5 s. */
    private Path signalling() throws IOException {
        return Specimen.doing("var pid = java.nio.file.Path.of(\"" + folder.resolve("pid") + "\");"
                        + " if (open.size() == 51 && !java.nio.file.Files.exists(pid)) try {"
                        + " java.nio.file.Files.writeString(pid, ProcessHandle.current().pid() + \"\\n\"); Thread.sleep(1500);"
                        + " } catch (Exception e) { throw new Error(e); } fill(board, 0);")
                .writeIn(folder);
    }

    private static final String WHEN_SIGNALLED = " & main=$!; until [ -s pid ]; do sleep 0.05; done; ";

    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void aKilledWorkerIsAskedAgain(String signal) throws Exception {
        Ran ran = new Installed(folder)
                .run("$C compare " + Fixtures.EXAMPLE + " --engines=mrv --rounds=1 --warmup=0.000001ms --java "
                        + signalling() + WHEN_SIGNALLED + "kill -" + signal + " $(cat pid); wait $main");
        assertThat(ran.out()).startsWith("agree");
        assertThat(ran.err()).contains("asking again in a new process");
    }

    @Test
    void aProgramThatIsStuckOnItsFirstPuzzleEndsWhenCrosscheckIsKilled() throws Exception {
        Files.writeString(folder.resolve("stuck.sh"), "read p; echo $$ >>pid; exec sleep 300");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        new Installed(folder)
                .with("TMPDIR", temporary)
                .run("$C validate --exec 'sh stuck.sh'" + WHEN_SIGNALLED + "kill -9 $main");
        Comparisons.await(() -> temporary.toFile().list().length == 0);
        assertThat(Files.readAllLines(folder.resolve("pid"))).hasSize(1);
        long pid = Long.parseLong(Files.readString(folder.resolve("pid")).strip());
        Comparisons.await(() -> ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    @Test
    @Tag("system")
    void miniZincLeavesNoFileWhenCrosscheckIsStopped() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        new Installed(folder)
                .with("TMPDIR", temporary)
                .run(
                        "$C compare '{\"size\": 36}' --engines minizinc:gecode --timeout 200s --warmup 1ms & main=$!;"
                                + " until [ -n \"$(find tmp -name '*.fzn' -size +100k)\" ]; do sleep 0.05; done; kill $main; wait $main");
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void workThatWasPausedIsDoneAgain() throws Exception {
        Ran ran = new Installed(folder)
                .run("$C compare " + Fixtures.EXAMPLE
                        + " --engines=mrv --rounds=1 --warmup=0.000001ms --timeout=2s --json --java " + signalling()
                        + WHEN_SIGNALLED
                        + "kill -STOP $main $(cat pid); sleep 3; kill -CONT $main $(cat pid); wait $main");
        assertThat(ran.json().get("verdict").asString()).isEqualTo("agree");
        assertThat(ran.json().at("/engines/1/maxMicros").asDouble())
                .as("the pause is not in its time")
                .isLessThan(1_500_000);
    }

    @Test
    void outOfMemoryIsItsOwnStatus() throws IOException {
        Ran ran = Comparisons.compare("{\"size\":36}", "--engines=choco:dual@-Xmx16m", "--rounds=1", "--out", folder);
        assertThat(ran.json().at("/engines/0/outOfMemory").asInt()).isOne();
        assertThat(ran.status()).isEqualTo(3);
        assertThat(Files.readString(folder.resolve("results.csv"))).contains(",out-of-memory,");
        assertThat(Ran.crosscheck("report", folder, "--json").out()).isEqualTo(ran.out());
    }

    @Test
    void aRunIsNotResumedWithAnotherProgramFromThePath() throws Exception {
        Path solver = Files.createDirectory(folder.resolve("path")).resolve("my-solver");
        Files.writeString(solver, "while read p; do echo " + Fixtures.EXAMPLE_SOLUTION + "; done\n")
                .toFile()
                .setExecutable(true);
        String compare =
                "$C compare " + Fixtures.EXAMPLE + " --engines=mrv --rounds=1 --warmup=1ms --exec my-solver --out run";
        Ran ran = new Installed(folder)
                .run("PATH=$PWD/path:$PATH; " + compare + " && echo '# new' >>path/my-solver && " + compare);
        assertThat(ran.out()).startsWith("agree");
        assertThat(ran.err()).contains("holds a different run (engine 2 was my-solver");
    }

    @ParameterizedTest
    @ValueSource(strings = {"engines/Engine", "worker/WarmUp"})
    void norWithOtherCodeOfOurs(String changed) throws Exception {
        String compare = "$C compare --out run" + QUICK;
        Path classes = folder.resolve("classes");
        FileUtils.copyDirectory(Fixtures.ROOT.resolve("compare/target/classes").toFile(), classes.toFile());
        Installed installed = new Installed(folder, classes);
        assertThat(installed.run(compare).status()).isZero();
        Path file = classes.resolve("crosscheck/compare/" + changed + ".class");
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace(".java", ".JAVA"), ISO_8859_1);
        assertThat(installed.run(compare).err()).contains("holds a different run (other software");
    }

    @Test
    void optionsForEveryJvmReachOnlyUsersPrograms() throws Exception {
        Path solver = Specimen.doing("if (System.getProperty(\"leak\") == null) fill(board, 0);")
                .writeIn(folder);
        String program =
                "while read p; do [ -n \"$JAVA_TOOL_OPTIONS\" ] && echo " + Fixtures.EXAMPLE_SOLUTION + "; done";
        Ran ran = new Installed(folder)
                .with("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC -Dleak=1")
                .with("JDK_JAVA_OPTIONS", "-Dleak=2")
                .run("$C compare " + Fixtures.EXAMPLE + QUICK + " --out run --java " + solver + " --exec "
                        + Phrases.quoted(program)
                        + " && $C check-model --grids 10 " + Fixtures.ROOT.resolve("docs/lessons/MyModel.java")
                        + "; $C jmh Checker -wi 0 -i 1 -r 10ms");
        assertThat(ran.out())
                .containsSubsequence("agree", "Verdict: ", "CheckerBenchmark.check  ")
                .doesNotContain("leak");
        assertThat(folder.resolve("run/run.json")).content().contains("JAVA_TOOL_OPTIONS=-XX:+UseG1GC");
    }

    @Test
    void fileNamesOutsideAsciiWorkInTheCLocale() throws Exception {
        Ran ran = new Installed(folder)
                .with("LC_ALL", "C")
                .run("d=$(printf '\\303\\274bung'); f=$(printf 'r\\303\\244tsel.txt'); mkdir $d; cd $d; echo "
                        + Fixtures.EXAMPLE + " >$f; $C compare $f --out run" + QUICK
                        + "; ls . run; cd ..; rm -r $d; ls -d *bung");
        assertThat(ran.out())
                .startsWith("agree")
                .contains("rätsel.txt, 1 puzzle", "report.html")
                .doesNotContain("bung");
    }

    @Test
    void aClosedPipeIsNoErrorInAnyLanguageButAFullDiskIs() throws Exception {
        Installed german = new Installed(folder).with("LANGUAGE", "de").with("LC_ALL", "C.UTF-8");
        Process closed =
                german.start("{ sleep 0.5; $C validate --exec 'tr . 1' --junit report.xml; echo $? >status; } | true");
        assertThat(german.finish(closed).err()).isEmpty();
        assertThat(folder.resolve("status")).hasContent("1");
        assertThat(folder.resolve("report.xml")).exists();
        assertThat(german.run("$C solve suite:4x4 >/dev/full").status()).isEqualTo(4);
    }

    @Test
    void anArabicLocaleChangesNoDigit() throws Exception {
        assertThat(new Installed(folder)
                        .with("JAVA_OPTS", "-Duser.language=ar -Duser.country=EG")
                        .run("$C explain suite:4x4")
                        .out())
                .isEqualTo(Ran.crosscheck("explain", "suite:4x4").out());
    }

    @Test
    void anInternalErrorIsOneLineAndStatusFour() {
        StringWriter err = new StringWriter();
        Writer broken = new BrokenWriter(() -> new AssertionError("planted"));
        Streams streams = new Streams(
                InputStream.nullInputStream(),
                new java.io.BufferedWriter(broken, 1) {
                    @Override
                    public void flush() {}
                },
                new PrintWriter(err, true),
                false);
        assertThat(Main.run(streams, "engines")).isEqualTo(4);
        assertThat(err.toString()).hasLineCount(1).contains("internal error", "planted");
    }

    @Test
    void theTemporaryFolderMayHaveALongNameButMustBeUsable() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("t".repeat(200)));
        Path solver = Specimen.doing("if (System.getProperty(\"java.io.tmpdir\").contains(\"ttttt\")) fill(board, 0);")
                .writeIn(folder);
        Installed installed = new Installed(folder).with("TMPDIR", temporary);
        assertThat(installed.run("$C compare --java " + solver + QUICK).out()).startsWith("agree");
        assertThat(temporary).isEmptyDirectory();

        Ran ran = installed.with("TMPDIR", "/dev/full").run("$C validate " + solver);
        assertThat(ran.err()).hasLineCount(1).contains("cannot start a worker in /dev/full");
        assertThat(ran.status()).isEqualTo(4);
    }

    @Test
    void reportSummarisesAFolderThatItCannotWriteTo() throws Exception {
        FileUtils.copyDirectory(
                Fixtures.ROOT
                        .resolve("compare/src/test/resources/crosscheck/compare/benchmark/store/format-1")
                        .toFile(),
                folder.toFile());
        // Permissions would not stop root.
        Files.createDirectories(
                folder.resolve("report.html" + WholeFile.PARTIAL).resolve("in the way"));
        Ran ran = Ran.crosscheck("report", folder);
        assertThat(ran.out()).startsWith("disagree");
        assertThat(ran.err()).hasLineCount(1).contains("cannot write", "--out puts the page elsewhere");
        assertThat(ran.status()).isOne();
    }

    @Test
    void aJavaWithoutACompilerIsNamed() throws Exception {
        Specimen.PLAIN.writeIn(folder);
        List<SourceFile> files = List.of(SourceFile.of(folder.resolve("plain/Solution.java")));
        try (Worker worker = new Worker(WorkerOptions.forJobs(true, "--limit-modules=java.se"))) {
            assertThatThrownBy(() ->
                            worker.perform(() -> Solvers.in(files, SourceOptions.named("")), Duration.ofMinutes(1)))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("needs a JDK");
        }
    }

    @Test
    void jmhListsWithoutRunning() throws Exception {
        assertThat(new Installed(folder).run("$C jmh -lp").out())
                .contains("EngineBenchmark.solve", "param \"input\"")
                .doesNotContain("Iteration");
    }

    @Test
    void aTypedPuzzleMayStartWithADash() {
        String puzzle = "--" + Fixtures.EXAMPLE_SOLUTION.substring(2);
        assertThat(Ran.crosscheck("solve", puzzle, "--threads", "1").lines())
                .containsExactly(Fixtures.EXAMPLE_SOLUTION);
        assertThat(Ran.crosscheck("count", "-".repeat(16)).lines()).containsExactly("288");
    }
}
