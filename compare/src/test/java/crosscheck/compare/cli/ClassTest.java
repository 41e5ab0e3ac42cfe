package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.output.Sha256;
import crosscheck.compare.validate.Specimen;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Validating a folder with many submissions. */
class ClassTest {
    @TempDir
    Path folder;

    @Test
    void ctrlCKeepsTheRowsThatAreFinishedAndTheirReports() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("class/a")).resolve("Solution.java"), "class Solution {}");
        Specimen.doing("while (open != null) java.util.concurrent.locks.LockSupport.park();")
                .writeIn(folder.resolve("class"));
        Ran ran = new Installed(folder)
                .run(
                        "$C validate class --no-sandbox --timeout 1m --junit r.xml --save s.json & main=$!; until grep -q untested out; do sleep 0.05; done; kill $main; wait $main");
        assertThat(ran.out()).containsSubsequence("class/a", "untested", "0 of 2 pass, 1 untested, 1 not reached");
        assertThat(folder.resolve("r.xml")).content().containsPattern("name=\"class/a\" time=\"\\d+\\.\\d+\"");
        assertThat(folder.resolve("s.json")).content().contains("\"verdict\" : \"incomplete\"");
    }

    @Test
    void afterAKillTheSameCommandGoesOnAndStudentsTextStaysText() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("class/<b>a")).resolve("Solution.java"),
                "class Solution { void solveSudoku(char[][] b) { throw new Error(\"</pre><script>alert(1)</script>\"); } }");
        Specimen.doing("while (open != null) java.util.concurrent.locks.LockSupport.park();")
                .writeIn(folder.resolve("class"));
        String command = "$C validate class --no-sandbox --timeout 1m --out marks";
        new Installed(folder).run(command + " & main=$!; until grep -q fail out; do sleep 0.05; done; kill -9 $main");
        // The mark that was kept is told from a fresh one by this change to it.
        Ran ran = new Installed(folder)
                .run(
                        "sed -i.old s/alert/kept:/g marks/.crosscheck/*.json; find class -name '*.java' ! -path '*<b>*' -exec rm {} +; "
                                + command);
        assertThat(ran.out()).contains("fail", "nothing was handed in");
        assertThat(folder.resolve("marks/index.html"))
                .content()
                .contains("&lt;b&gt;a")
                .doesNotContain("<b>");
        assertThat(folder.resolve("marks/students/_b_a" + Sha256.of("<b>a").substring(0, 6) + ".html"))
                .content()
                .contains("&lt;script&gt;kept")
                .doesNotContain("<script>kept");
    }

    @Test
    void aMissingInterpreterIsNamed() throws Exception {
        Files.writeString(folder.resolve("s.js"), "function solve(board) {}");
        Ran ran = new Installed(folder)
                .run("mkdir tools; ln -s \"$(command -v sh)\" tools; PATH=$PWD/tools; $C validate s.js");
        assertThat(ran.err()).contains("needs node on the PATH");
        assertThat(ran.status()).isEqualTo(2);
    }

    @Test
    @Tag("shared")
    void eachReportedSolverGetsTheVerdictInItsName() {
        JsonNode rows = Ran.crosscheck("validate", Fixtures.shared("reported/solvers"), "--timeout=2s", "--json")
                .json()
                .get("submissions");
        assertThat(rows).hasSizeGreaterThanOrEqualTo(18).allSatisfy(row -> assertThat(
                        row.get("verdict").asString())
                .as(row.toString())
                .isEqualTo(row.get("name").asString().contains("solvers/right") ? "pass" : "fail"));
    }
}
