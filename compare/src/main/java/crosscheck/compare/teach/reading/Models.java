package crosscheck.compare.teach.reading;

import crosscheck.compare.output.Phrases;
import crosscheck.compare.submission.Solvers;
import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.compiled.SourceCompiler;
import crosscheck.compare.submission.source.SourceOptions;
import crosscheck.compare.submission.source.Sources;
import crosscheck.compare.worker.BuiltInRules;
import crosscheck.compare.worker.Subject;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Finds the model in a submission. */
public final class Models {
    private Models() {}

    /** Its constraint model. */
    public static ModelSubject in(Sources sources) throws IOException {
        return in(sources, ModelOptions.NONE, "");
    }

    /** The same. One that is no model is sent on to {@code validate}, with these arguments. */
    public static ModelSubject in(Sources sources, ModelOptions options, String arguments) throws IOException {
        String name = sources.path().toString();
        String command = "crosscheck validate " + Phrases.shellWord(name) + arguments;
        return switch (sources.language()) {
            case MINIZINC -> sources.load(files -> MiniZincSource.read(files.get(0), options));
            case JAVA ->
                sources.load(files -> JavaModel.among(SourceCompiler.compile(files, List.of()))
                        .orElseThrow(() -> new BadInputException(name + " has no method " + JavaModel.SIGNATURE
                                + ", or the same with a CpModel. A whole program that builds and"
                                + " solves its own model is a solver: test it with " + command)));
            default ->
                throw new BadInputException(
                        name + " is neither Java nor MiniZinc, the languages that a model can be checked in."
                                + " Test it as a solver: " + command);
        };
    }

    /** Its solver, which may be a model. */
    public static Subject solverIn(Sources sources, SourceOptions options) throws IOException {
        return switch (sources.language()) {
            case MINIZINC -> {
                BuiltInRules rules = options.rules();
                List<Puzzle> examples = rules.areClassic()
                        ? List.of()
                        : rules.easy(rules.sides().get(0));
                yield in(sources, ModelOptions.of(null, examples), "");
            }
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
