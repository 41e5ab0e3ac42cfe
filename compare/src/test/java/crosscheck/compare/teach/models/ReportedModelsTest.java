package crosscheck.compare.teach.models;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import crosscheck.compare.cli.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** The models in the shared folder. The name of each starts with its verdict. */
@Tag("shared")
class ReportedModelsTest {
    @Test
    void theReportedModelsGetTheVerdictsInTheirNames() {
        JsonNode submissions = Ran.crosscheck("check-model", Fixtures.shared("reported/models"), "--json")
                .json()
                .get("submissions");
        assertThat(submissions).hasSizeGreaterThanOrEqualTo(9).allSatisfy(one -> assertThat(
                        one.get("name").asString())
                .contains("models/" + one.get("verdict").asString() + "-"));
    }

    static Stream<Path> reported() throws IOException {
        try (Stream<Path> files = Files.list(Fixtures.shared("reported/more-models"))) {
            return files.filter(file -> file.toString().endsWith(".args")).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("reported")
    void aVariantModelGetsTheVerdictInItsName(Path arguments) throws IOException {
        String name = FilenameUtils.getBaseName(arguments.toString());
        Stream<Object> words = Stream.of(Files.readString(arguments).strip().split(" ", -1))
                .map(word -> word.contains("/") ? arguments.resolveSibling(word) : word);
        Ran ran =
                Ran.crosscheck(Stream.concat(Stream.of("check-model", arguments.resolveSibling(name), "--json"), words)
                        .toArray());
        assertThat(name).as(ran.out()).startsWith(ran.json().get("verdict").asString() + "-");
    }
}
