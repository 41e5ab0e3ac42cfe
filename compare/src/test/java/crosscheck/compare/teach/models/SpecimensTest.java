package crosscheck.compare.teach.models;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Loaded;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.teach.reading.JavaModel;
import crosscheck.compare.teach.reading.Models;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Right and subtly wrong models. A file has a frame, and then bodies for it under headings such as "== too-weak name". Each
 * counter-example is confirmed by the checker and by the model's own library.
 */
class SpecimensTest {
    @TempDir
    Path folder;

    private record Specimen(List<String> heading, String file, String source) {}

    private static Stream<Named<Specimen>> specimens(String resource, String file) throws IOException {
        List<String> parts = List.of(IOUtils.toString(SpecimensTest.class.getResource(resource), UTF_8)
                .split("(?m)^== ", -1));
        return parts.stream().skip(1).map(part -> {
            String heading = part.substring(0, part.indexOf('\n'));
            return Named.of(
                    resource + ": " + heading,
                    new Specimen(
                            List.of(heading.split(" ", -1)),
                            file,
                            parts.get(0).replace("BODY", part.substring(heading.length()))));
        });
    }

    static Stream<Named<Specimen>> java() throws IOException {
        return Stream.concat(specimens("choco.txt", "Mine.java"), specimens("cpsat.txt", "Mine.java"));
    }

    static Stream<Named<Specimen>> miniZinc() throws IOException {
        return specimens("minizinc.txt", "mine.mzn");
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("java")
    void aJavaModelGetsItsVerdict(Specimen specimen) throws IOException {
        check(specimen);
    }

    @Tag("system")
    @ParameterizedTest
    @MethodSource("miniZinc")
    void aMiniZincModelGetsItsVerdict(Specimen specimen) throws IOException {
        check(specimen);
    }

    @Test
    void whereMiniZincIsInstalledAWeakModelIsRefuted() throws IOException {
        Loaded.assumingItsTool(Path.of("mine.mzn"));
        check(miniZinc()
                .map(Named::getPayload)
                .filter(specimen -> specimen.heading.contains("too-weak"))
                .findFirst()
                .orElseThrow());
    }

    private void check(Specimen specimen) throws IOException {
        Path file = Files.writeString(folder.resolve(specimen.file), specimen.source);
        StudentModel model = (specimen.file.endsWith(".java")
                        ? new JavaModel(Loaded.classes(file))
                        : Models.in(SourceFinder.at(file)))
                .model();
        ModelCheck check = NearbyModel.check(model, input(specimen.heading.get(specimen.heading.size() - 1)), 300);
        assertThat(check.word()).as(check.worst().reason()).isEqualTo(specimen.heading.get(0));
        if (check.verdict() == Verdict.PASS) {
            assertThat(check.allValid().status().name()).isEqualToIgnoringCase(specimen.heading.get(1));
            return;
        }
        Finding.Witness witness = check.worst().witness().orElseThrow();
        boolean isValid = Checker.check(witness.puzzle(), witness.grid()).isEmpty();
        assertThat(isValid).isEqualTo(check.word().equals("too-strong"));
        Set<Grid> found = new HashSet<>();
        Search search = check.worst().reason().contains("misses this solution")
                ? model.prepare(witness.puzzle())
                : model.prepare(witness.puzzle(), Puzzle.of(witness.puzzle().layout(), witness.grid()));
        search.run(100, Deadline.NEVER, found::add);
        assertThat(found.contains(witness.grid())).isEqualTo(!isValid);
        assertThat(check.worst().reason())
                .containsPattern(isValid ? "lost to .*(:\\d+|constraint \\d+|assumption)" : "in which");
    }

    private static List<Puzzle> input(String word) throws IOException {
        if (!word.startsWith(Suite.PREFIX)) {
            return List.of(Puzzle.empty(Layout.classic(9)));
        }
        List<Puzzle> puzzles = new ArrayList<>();
        try (PuzzleReader reader = PuzzleReader.open(
                Suite.named(word.substring(Suite.PREFIX.length())).open(), word, ReadOptions.DEFAULT)) {
            reader.forEachRemaining(entry -> puzzles.add(entry.orThrow().puzzle()));
        }
        return puzzles.subList(0, 2);
    }
}
