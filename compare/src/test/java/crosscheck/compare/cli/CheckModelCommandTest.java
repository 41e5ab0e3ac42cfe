package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.worker.process.JvmCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CheckModelCommandTest {
    @TempDir
    Path folder;

    private Ran check(String body, String... options) throws IOException {
        return Ran.crosscheck(
                Stream.concat(Stream.of("check-model", model(body), "--rules", "{\"size\": 4}"), Stream.of(options))
                        .toArray());
    }

    private Path model(String body) throws IOException {
        return Files.writeString(folder.resolve("Mine.java"), """
                import org.chocosolver.solver.Model;
                import org.chocosolver.solver.variables.IntVar;
                class Mine {
                    void post(Model model, IntVar[][] cells) { %s }
                }
                """.formatted(body));
    }

    @Test
    void aClosedPipeDoesNotHideTheVerdict() throws Exception {
        List<String> command = JvmCommand.with(List.of(Main.class.getName()));
        command.addAll(List.of("check-model", model("").toString(), "--rules=suite:4x4"));
        Process process = new ProcessBuilder(command).start();
        process.getInputStream().close();
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void whatTheModelPrintsIsShownOnceAndStaysOutOfTheJson() throws IOException {
        Ran ran = check("System.out.println(\"posting\");", "--json");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.err().lines()).containsExactly("posting");
        assertThat(ran.json().get("verdict").asString()).isEqualTo("too-weak");
        assertThat(ran.json().get("witness").asString()).matches("[1-4]{16}");
        assertThat(ran.json().get("gridsSampled").asInt()).isEqualTo(288);
    }

    @Test
    void anExceptionIsOneLineThatNamesTheStudentsLine() throws IOException {
        Ran ran = check("cells[4][0].getLB();");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).hasLineCount(1).contains("ArrayIndexOutOfBoundsException", "at Mine.java:4");
    }

    @Test
    void exitingWithZeroIsNoPass() throws IOException {
        Ran ran = check("System.exit(0);");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("Mine: it called System.exit at Mine.java:4");
    }

    @Test
    void aLoopIsIncomplete() throws IOException {
        Ran ran = check("while (true) System.out.println();", "--timeout", "1ms");
        assertThat(ran.status()).isEqualTo(3);
        assertThat(ran.out()).contains("Verdict: incomplete", "Does it loop?");
    }

    @Test
    void aFileWithoutTheMethodIsToldTheSignature() throws IOException {
        Ran ran = Ran.crosscheck("check-model", Files.writeString(folder.resolve("Empty.java"), "class Empty {}"));
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err())
                .contains(
                        "void post(Model model, IntVar[][] cells)",
                        "crosscheck validate " + folder.resolve("Empty.java"));
    }

    @Test
    void namesThatAreGoneFromChocoGetItsVersion() throws IOException {
        Ran ran = check("new Model(org.chocosolver.solver.Settings.init());");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains("Mine.java:4", "choco-solver-6.", "Choco 4");
    }

    @Test
    void aClassGetsARowEachAndReports() throws IOException {
        Path ada = Files.createDirectories(folder.resolve("class/ada"));
        Files.writeString(
                ada.resolve("Houses.java"),
                "class Houses { static List<crosscheck.puzzles.Rule> all() { return crosscheck.puzzles.Layout.classic(4).rules(); } }");
        Files.move(
                model(
                        "Houses.all().forEach(h -> model.allDifferent(h.cells().stream().map(c -> cells[c / 4][c % 4]).toArray(IntVar[]::new)).post());"),
                ada.resolve("Mine.java"));
        Files.move(
                model(""), Files.createDirectories(folder.resolve("class/bo")).resolve("Mine.java"));
        Files.move(
                model("oops"),
                Files.createDirectories(folder.resolve("class/cy")).resolve("Mine.java"));
        Path report = folder.resolve("report.xml");

        Ran ran = Ran.crosscheck("check-model", folder.resolve("class"), "--rules", "{\"size\": 4}", "--junit", report);
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out())
                .containsPattern("ada +exact")
                .containsPattern("bo +too-weak")
                .containsPattern("cy +untested")
                .contains("1 of 3 exact");
        assertThat(Files.readString(report)).contains("tests=\"3\" failures=\"1\" errors=\"1\"", "Verdict: too-weak");
    }

    @Test
    void explainAndLevelsRunAModelAndItsSearch() throws IOException {
        Path split = model("""
            IntVar[] all = org.chocosolver.util.tools.ArrayUtils.flatten(cells);
            for (IntVar[] row : cells) model.allDifferent(row, "AC").post();
            model.arithm(cells[0][0], ">", cells[1][0]).post();
            model.getSolver().setSearch(org.chocosolver.solver.search.strategy.Search.intVarSearch(
                    new org.chocosolver.solver.search.strategy.selectors.variables.InputOrder<>(model),
                    new org.chocosolver.solver.search.strategy.selectors.values.IntDomainMiddle(true),
                    org.chocosolver.solver.search.strategy.assignments.DecisionOperatorFactory.makeIntSplit(), all));""");
        assertThat(Ran.crosscheck("explain", "...4............", "--model", split)
                        .out())
                .contains(
                        "In row 1, r1c4 is 4, so all-different removes 4",
                        "The arithm constraint at Mine.java:6 removes",
                        "Guess that r1c1 ≤ 2.",
                        "The model accepts this grid, although");
        JsonNode levels = Ran.crosscheck(
                        "levels",
                        "suite:classic",
                        "--levels=domain",
                        "--model",
                        Fixtures.ROOT.resolve("docs/lessons/MyModel.java"),
                        "--json")
                .json()
                .get("levels");
        assertThat(levels.get(1).get("name").asString()).isEqualTo("model");
        assertThat(levels.get(1).get("candidatesLeft")).isEqualTo(levels.get(0).get("candidatesLeft"));
    }

    @Test
    void levelsListsThePuzzlesThatOneGains() {
        String gained = Ran.crosscheck(
                        "levels", "suite:classic", "--levels=domain,domain+locked", "--list=domain+locked")
                .out();
        assertThat(Ran.withInput(gained, "levels", "-", "--levels=domain,domain+locked", "--json")
                        .json()
                        .get("levels")
                        .findValuesAsString("solved"))
                .containsExactly("0", "5");
    }
}
