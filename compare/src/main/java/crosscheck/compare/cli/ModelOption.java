package crosscheck.compare.cli;

import crosscheck.compare.submission.source.SourceFinder;
import crosscheck.compare.teach.reading.JavaModel;
import crosscheck.compare.teach.reading.ModelSubject;
import crosscheck.compare.teach.reading.Models;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that brings a student's Choco model to {@code explain} and {@code levels}. */
final class ModelOption {
    @Option(
            names = "--model",
            paramLabel = "FILE.java",
            description = "Run your own Choco model, in the form that check-model takes.")
    private @Nullable Path path;

    Optional<ModelSubject> model() throws IOException {
        if (path == null) {
            return Optional.empty();
        }
        ModelSubject model = Models.in(SourceFinder.at(path));
        if (!(model instanceof JavaModel java && java.isChoco())) {
            throw new BadInputException(path + " is not a Choco model, and only Choco shows its propagation");
        }
        return Optional.of(model);
    }
}
