package crosscheck.compare.teach.reading;

import crosscheck.compare.submission.Solvers;
import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.compiled.SourceCompiler;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.submission.source.Sources;
import crosscheck.compare.worker.Subject;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Finds the model in a submission. */
public final class Models {
    private Models() {}

    /** Its constraint model. */
    public static ModelSubject in(Sources sources) throws IOException {
        String name = sources.path().toString();
        return switch (sources.language()) {
            case MINIZINC -> sources.load(files -> MiniZincSource.read(files.get(0)));
            case JAVA ->
                sources.load(files -> JavaModel.among(SourceCompiler.compile(files, List.of()))
                        .orElseThrow(() -> new BadInputException(name + " has no method " + JavaModel.SIGNATURE
                                + ", or the same with a CpModel. A whole program that builds and"
                                + " solves its own model is a solver: test it with crosscheck validate")));
            default ->
                throw new BadInputException(
                        name + " is neither Java nor MiniZinc, the languages that a model can be checked in."
                                + " To test it as a solver, use crosscheck validate");
        };
    }

    /** Its solver, which may be a model. */
    public static Subject solverIn(Sources sources, SourceOptions options) throws IOException {
        return switch (sources.language()) {
            case MINIZINC -> in(sources);
            case JAVA ->
                sources.load(files -> {
                    Classes classes = SourceCompiler.compile(files, options.classPath());
                    Optional<JavaModel> model = options.entry().isEmpty() ? JavaModel.among(classes) : Optional.empty();
                    return model.isPresent() ? model.get() : Solvers.among(classes, files, options);
                });
            default -> sources.load(files -> Solvers.in(files, options));
        };
    }
}
