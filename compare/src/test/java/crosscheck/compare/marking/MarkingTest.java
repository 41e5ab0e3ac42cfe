package crosscheck.compare.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.submission.source.Sources;
import crosscheck.compare.worker.Untested;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.node.JsonNodeFactory;

/** Who gets which row. The marker is a fake, which passes source that has the word "right" and runs nothing. */
class MarkingTest {
    private static final String RIGHT = "def solve(board): return 'right'";
    private static final String WRONG = "def solve(board): return 'wrong'";

    @TempDir
    Path folder;

    private final List<String> judged = Collections.synchronizedList(new ArrayList<>());
    private final List<String> notices = new ArrayList<>();

    private final Marker marker = new Marker() {
        @Override
        public Mark mark(String name, Sources sources) throws IOException {
            judged.add(name);
            sources.language();
            Path file = sources.files().get(0);
            String text = Files.readString(file);
            if (text.contains("front end")) {
                throw new Untested("no way to call " + file, "");
            } else if (text.contains("breaks us")) {
                throw new IllegalStateException("ours");
            }
            Verdict verdict = text.contains("right") ? Verdict.PASS : Verdict.FAIL;
            return new Mark(
                    name,
                    verdict,
                    verdict.word("pass", "fail"),
                    file.getFileName().toString(),
                    text,
                    JsonNodeFactory.instance.objectNode(),
                    Feedback.of(verdict.name(), 7));
        }

        @Override
        public Mark untested(String name, String why) {
            return Mark.untested(name, "", why, JsonNodeFactory.instance.objectNode());
        }
    };

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** Writes a zip, from names and texts in turn. */
    private Path zip(String name, String... entries) throws IOException {
        Path file = write(name, "");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(UTF_8));
            }
        }
        return file;
    }

    /** Each row as its name, verdict and finding. */
    private List<String> rows(String input, String settings) throws Exception {
        try (MarkFolder out = new MarkFolder(folder.resolve("out"), settings, List.of());
                Marking marking = new Marking(marker, Optional.of(out), List.of(), notices::add)) {
            Submissions submissions = new Submissions(marking.of(List.of(folder.resolve(input)), false), marker);
            submissions.mark(mark -> {});
            out.write(submissions, "validate", "", "pass");
            return submissions.marks().stream()
                    .map(mark -> (mark.name() + " " + mark.word() + " " + mark.finding()).replace(folder + "/", ""))
                    .toList();
        }
    }

    private List<String> rows(String input) throws Exception {
        return rows(input, "");
    }

    @Test
    void canvasFilesGetTheirNamesBackAndTheLatestCounts() throws Exception {
        write("c/annlee_11_900_sudoku.py", WRONG);
        write("c/annlee_LATE_11_1000_sudoku-1.py", RIGHT);
        write("c/annlee_12_901_my_sudoku_2.py", WRONG);
        write("c/o_neil_13_text.html", "<p>Sorry</p>");
        zip("c/zed_14_902_hw.ZIP", "hw\\sudoku.py", RIGHT, "__MACOSX/hw/._sudoku.py", WRONG);
        write("c/stray.pdf", "");
        assertThat(rows("c"))
                .containsExactlyInAnyOrder(
                        "annlee (11) pass sudoku.py [resubmitted: the latest sudoku.py counts; late]",
                        "annlee (12) fail my_sudoku_2.py",
                        "o_neil untested it has no source that Crosscheck can run, only text.html",
                        "zed pass sudoku.py",
                        "c/stray.pdf untested it has no source that Crosscheck can run, only stray.pdf");
    }

    @Test
    void aDownloadFromMoodleIsTakenAsItIs() throws Exception {
        zip(
                "d.zip",
                "Course/Ann Lee_1_assignsubmission_file_/sudoku.py",
                RIGHT,
                "Course/Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html",
                "Hello",
                "Course/Bo_2_assignsubmission_file_sudoku.py",
                WRONG,
                "Course/Cy_3_assignsubmission_file/main.rs",
                "");
        assertThat(rows("d.zip"))
                .containsExactly(
                        "Ann Lee pass sudoku.py",
                        "Bo fail sudoku.py",
                        "Cy untested it is in Rust, which Crosscheck cannot run");
    }

    @Test
    void aBadZipSpoilsOnlyItsOwnRow() throws Exception {
        write("c/ann/sudoku.py", RIGHT);
        write("c/bo.zip", "PK and no more");
        zip("c/cy/hw.zip", "sudoku.py", RIGHT, "../../../escaped.py", "");
        zip("c/di.zip", "sudoku.py", RIGHT, "big", "0".repeat(101 << 20));
        zip("c/ed.zip", "a", "", "a/b/sudoku.py", RIGHT);
        assertThat(rows("c"))
                .satisfiesExactly(
                        row -> assertThat(row).isEqualTo("c/ann pass sudoku.py"),
                        row -> assertThat(row).startsWith("c/bo.zip untested bo.zip is damaged"),
                        row -> assertThat(row).startsWith("c/cy untested hw.zip has a path that leads outside"),
                        row -> assertThat(row).startsWith("c/di.zip untested it is too large"),
                        row -> assertThat(row).startsWith("c/ed.zip untested ed.zip is damaged"));
        try (Stream<Path> all = Files.walk(folder)) {
            assertThat(all).noneMatch(file -> file.endsWith("escaped.py"));
        }
    }

    @Test
    void eachFolderHasOneRowWhateverItHolds() throws Exception {
        write("c/ann/sudoku.py", RIGHT);
        write("c/ann/window.js", "function solve() { 'front end' }");
        write("c/bo/new.py", RIGHT);
        write("c/bo/old.py", WRONG);
        Files.createDirectories(folder.resolve("c/cy"));
        Files.createSymbolicLink(folder.resolve("c/cy/sudoku.py"), Path.of("../ann/sudoku.py"));
        write("c/di/sudoku.py", RIGHT + " # breaks us");
        write("c/ed/sudoku.py", "def solve(): 'front end'");
        write("c/fay.py", WRONG);
        write("c/README.md", "");
        assertThat(rows("c"))
                .containsExactly(
                        "c/ann pass sudoku.py [judged: sudoku.py; could not be run: window.js]",
                        "c/bo untested it has several solvers, whose verdicts differ (new.py: pass, old.py: fail)",
                        "c/cy untested nothing was handed in",
                        "c/di untested Crosscheck or its machine failed, through no fault of this work: java.lang.IllegalStateException: ours",
                        "c/ed untested no way to call c/ed/sudoku.py",
                        "c/fay.py fail fay.py");
        assertThat(notices).singleElement().asString().contains("README.md");
    }

    @Test
    void aSecondRunJudgesOnlyWhatHasChanged() throws Exception {
        write("c/a_1_1_sudoku.py", RIGHT);
        write("c/b_2_2_sudoku.py", WRONG);
        Path gone = write("c/c_3_3_sudoku.py", WRONG);
        rows("c");
        write("c/b_2_2_sudoku.py", RIGHT);
        Files.delete(gone);
        judged.clear();
        assertThat(rows("c")).containsExactly("a pass sudoku.py", "b pass sudoku.py");
        assertThat(judged).containsExactly("b");
        assertThat(folder.resolve("out/students").toFile().list()).containsExactlyInAnyOrder("a_1.html", "b_2.html");
        rows("c", "other rules");
        assertThat(judged).containsExactlyInAnyOrder("b", "a", "b");
    }

    @Test
    void inAFlatFolderNobodyGetsAnothersFileByNamingIt() throws Exception {
        write("c/ann.py", "import bo # and cy.zip, answers.txt\n" + WRONG);
        write("c/bo.py", RIGHT);
        zip("c/cy.zip", "sudoku.py", RIGHT);
        write("c/answers.txt", "");
        assertThat(rows("c")).containsExactly("c/ann.py fail ann.py", "c/bo.py pass bo.py", "c/cy.zip pass sudoku.py");
        assertThat(notices).singleElement().asString().contains("answers.txt");
    }

    @Test
    void aProjectIsOneRow() throws Exception {
        write("p/src/sudoku.py", RIGHT);
        write("p/tests/test_it.py", "def test_solve(): 'front end'");
        zip("p/submission.zip", "sudoku.py", RIGHT);
        assertThat(rows("p")).singleElement().asString().startsWith("p pass");
    }

    @Test
    void oneStudentDoesNotReplaceTheMarksOfAClass() throws Exception {
        for (String file : List.of("ann_26_10_s.py", "bo_26_10_s.py", "cy_26_10_s.py")) {
            write("c/" + file, RIGHT);
        }
        assertThat(rows("c")).hasSize(3);
        assertThatThrownBy(() -> rows("c/bo_26_10_s.py")).hasMessageContaining("has the marks of other students");
    }

    @Test
    void theTableIsSafeInASpreadsheet() throws Exception {
        write("c/=1+2_1_assignsubmission_file_/@sudoku.py", RIGHT);
        write("c/Lee, Ann_2_assignsubmission_file_/sudoku.py", WRONG);
        rows("c");
        assertThat(Files.readAllLines(folder.resolve("out/marks.csv")))
                .containsExactly(
                        "student,id,verdict,right,finding",
                        "'=1+2,1,pass,7,'@sudoku.py",
                        "\"Lee, Ann\",2,fail,7,sudoku.py");
    }

    @Test
    void aTeachersOwnFilesAreNotWrittenOver() throws IOException {
        write("out/marks.csv", "mine");
        assertThatThrownBy(() -> rows("c")).hasMessageContaining("will not write over");
    }
}
