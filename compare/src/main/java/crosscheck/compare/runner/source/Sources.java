package crosscheck.compare.runner.source;

import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.call.EntrySearch;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.compare.runner.compiled.SourceCompiler;
import crosscheck.compare.runner.model.JavaModel;
import crosscheck.compare.runner.model.MiniZincSource;
import crosscheck.compare.runner.model.ModelSubject;
import crosscheck.compare.runner.script.Language;
import crosscheck.compare.runner.script.ScriptSearch;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The source files of one submission.
 *
 * @param path the file or folder by which users know it
 * @param files none for a student's folder in which nothing was found
 */
public record Sources(Path path, List<Path> files) {
    /** Compiles the files together, with those beside a lone file if it needs them, or throws a {@link CompileException}. */
    public Classes compile() throws IOException {
        try {
            return SourceCompiler.compile(files);
        } catch (CompileException alone) {
            Path file = files.get(0);
            List<Path> beside = SourceFiles.filesIn(file.resolveSibling(""), 1).stream()
                    .filter(other ->
                            SourceFiles.isJava(other) && !other.getFileName().equals(file.getFileName()))
                    .toList();
            if (files.size() > 1 || beside.isEmpty()) {
                throw alone;
            }
            return SourceCompiler.compile(SourceFiles.needs(Outline.of(files).get(0), SourceFiles.outlines(beside)));
        }
    }

    /**
     * The solver in these files.
     *
     * @param entry its method, if the user has named it, or else empty text
     * @throws Untested if no way to call it fits
     */
    public Subject subject(String entry) throws IOException {
        Optional<Language> language = Language.of(first());
        if (language.isPresent()) {
            return script(language.get(), entry);
        }
        if (MiniZincSource.isOne(files.get(0))) {
            return MiniZincSource.read(files.get(0));
        }
        Classes classes = compile();
        return entry.isEmpty() && JavaModel.isAmong(classes) ? JavaModel.of(classes) : EntrySearch.find(classes, entry);
    }

    /** The constraint model in these files. */
    public ModelSubject model() throws IOException {
        if (MiniZincSource.isOne(first())) {
            return MiniZincSource.read(first());
        }
        if (!SourceFiles.isJava(first())) {
            throw new BadInputException(
                    path + " is neither Java nor MiniZinc, the languages that a model can be checked in."
                            + " To test it as a solver, use crosscheck validate");
        }
        return Optional.of(compile())
                .filter(JavaModel::isAmong)
                .map(JavaModel::of)
                .orElseThrow(() -> new BadInputException(path
                        + " has no method " + JavaModel.SIGNATURE
                        + ", or the same with a CpModel. A whole program that builds and"
                        + " solves its own model is a solver: test it with crosscheck validate"));
    }

    private Path first() {
        return files.stream()
                .findFirst()
                .orElseThrow(() -> new Untested(
                        "no solver or model was found in it",
                        "Crosscheck reads .java, .py, .js, .cpp and .mzn files.\n"));
    }

    /** The first file may be only a front end. If it cannot be called, those that it uses and that define a solver are tried. */
    private Subject script(Language language, String entry) throws IOException {
        List<RuntimeException> refusals = new ArrayList<>();
        for (ScriptFile script : SourceFiles.scripts(files)) {
            if (refusals.isEmpty() || script.definesSolver()) {
                try {
                    return ScriptSearch.find(script.file(), () -> partners(script), language, entry);
                } catch (Untested | CompileException refusal) {
                    refusals.add(refusal);
                }
            }
        }
        throw refusals.get(0);
    }

    private static List<Path> partners(ScriptFile script) throws IOException {
        return SourceFiles.scripts(SourceFiles.filesIn(script.file().resolveSibling(""), 1)).stream()
                .filter(other -> other.mayComplete(script))
                .map(ScriptFile::file)
                .toList();
    }
}
