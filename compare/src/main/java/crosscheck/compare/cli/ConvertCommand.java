package crosscheck.compare.cli;

import crosscheck.compare.engines.Form;
import crosscheck.compare.judge.Verdict;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleText;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        description = "Write puzzles in another form, or as models for MiniZinc or a SAT solver.",
        footer = {
            "%nExamples:",
            "  crosscheck convert puzzles.csv --to line",
            "  crosscheck convert killer.json --to dimacs | cadical",
            "  crosscheck convert suite:classic --to minizinc --out models"
        })
final class ConvertCommand implements Callable<Verdict> {
    private final Streams streams;

    @Parameters(paramLabel = "INPUT", arity = "1..*", description = Inputs.DESCRIPTION)
    private List<String> names = List.of();

    @Option(names = "--to", paramLabel = "FORM", required = true, description = "One of ${COMPLETION-CANDIDATES}.")
    private Form form = Form.LINE;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "For minizinc and dimacs: write a file per puzzle here, numbered from 1.")
    private @Nullable Path folder;

    @Mixin
    private Inputs inputs;

    private long records;

    /** The one puzzle whose model goes to standard output, once it is sure to be the only one. */
    private @Nullable Puzzle only;

    ConvertCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException, InterruptedException {
        if (folder != null && form != Form.MINIZINC && form != Form.DIMACS) {
            throw new BadInputException("--out is for minizinc and dimacs; to save " + form + " output, redirect it");
        }
        PuzzleText text = new PuzzleText(inputs.options());
        Complaints complaints = new Complaints(streams);
        try (complaints) {
            inputs.forEach(names, streams, entry -> {
                records++;
                if (entry instanceof Entry.Valid valid) {
                    write(valid, text);
                } else {
                    complaints.accept(((Entry.Invalid) entry).message());
                    // Lines stay in step with the input. In the other forms, a stray word would spoil the file.
                    streams.out().write(form == Form.LINE ? "invalid\n" : "");
                }
            });
        }
        if (only != null) {
            form.write(only, streams.out());
        }
        return complaints.isEmpty() ? Verdict.PASS : Verdict.BAD_INPUT;
    }

    private void write(Entry.Valid entry, PuzzleText text) throws IOException {
        try {
            switch (form) {
                case LINE -> streams.out().write(text.line(entry) + "\n");
                case GRID -> streams.out().write(text.grid(entry));
                case JSON -> streams.out().write(PuzzleJson.write(entry) + "\n");
                case MINIZINC, DIMACS -> export(entry.puzzle());
            }
        } catch (BadInputException e) {
            throw new BadInputException(entry.origin() + ": " + e.getMessage());
        }
    }

    private void export(Puzzle puzzle) throws IOException {
        if (folder == null) {
            if (only != null) {
                throw new BadInputException(
                        "a " + form + " model holds one puzzle; add --out DIR for a file per puzzle");
            }
            only = puzzle;
            return;
        }
        Path file = folder.resolve(form.fileName(Long.toString(records)));
        try {
            Files.createDirectories(folder);
            try (Writer out = Files.newBufferedWriter(file, StandardOpenOption.CREATE_NEW)) {
                form.write(puzzle, out);
            }
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException(e.getFile() + " exists already; name a new folder with --out");
        }
    }
}
