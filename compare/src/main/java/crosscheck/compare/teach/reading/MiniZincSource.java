package crosscheck.compare.teach.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.Sha256;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.EasyPuzzles;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.program.MiniZincTool;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.io.Serializable;
import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A student's MiniZinc file, and what its interface offers.
 *
 * @param options for {@code minizinc}: where to find the files that it includes
 * @param parameters those that it leaves open
 * @param arrays its arrays of variables, of which one should be the grid
 *
 */
public record MiniZincSource(
        String name,
        List<String> options,
        MiniZincText text,
        List<Declared> parameters,
        List<Declared> arrays,
        int side)
        implements ModelSubject {
    private static final int LARGEST_FILE = 1 << 20;
    private static final int MOST_SIZES = 4;
    private static final List<String> STANDARD_LIBRARY = List.of("-G", "std");
    private static final String ADVICE = """
            A model needs an array of variables with a digit for each cell, such as
              array[1..N, 1..N] of var 1..N: grid;
            Crosscheck sets parameters that are the side of the board or of a box, and one array of givens with 0 for a blank.
            Give any other parameter its value in the model.
            """;

    record Declared(String name, String type, int dimensions, boolean isSet, boolean isOptional)
            implements Serializable {}

    /**
     * Reads a file, and finds the side of the boards that it takes.
     *
     * @throws Untested if no way to give it a puzzle fits
     */
    static MiniZincSource read(SourceFile file) {
        if (file.file().length() > LARGEST_FILE) {
            throw new BadInputException(file.name() + " is not a MiniZinc model of at most 1 MB");
        }
        MiniZincText text = MiniZincText.of(file.text());
        String name = file.file().getName();
        List<String> own = List.of("-I", file.file().getParent());
        List<String> standard =
                Stream.concat(own.stream(), STANDARD_LIBRARY.stream()).toList();
        try {
            return read(name, own, text);
        } catch (CompileException e) {
            // A solver's library may be older than MiniZinc. With Debian's Gecode, no model can include globals.mzn.
            return read(name, standard, text);
        }
    }

    private static MiniZincSource read(String name, List<String> options, MiniZincText text) {
        JsonNode offered = new MiniZincTool(name, options).interfaceOf(text.text());
        if (!offered.path("method").asString("sat").equals("sat")) {
            throw new Untested(name + " optimises", "A Sudoku has no objective: end the model with solve satisfy.\n");
        }
        List<Declared> parameters = declared(offered.path("input"));
        List<Declared> arrays = declared(offered.path("output")).stream()
                .filter(MiniZincSource::mayBeGrid)
                .toList();
        if (parameters.stream().anyMatch(open -> !open.type.equals("int") || open.dimensions > (open.isSet ? 0 : 2))
                || parameters.stream().filter(open -> open.dimensions == 0).count() > MOST_SIZES
                || parameters.stream()
                                .filter(open ->
                                        open.dimensions > 0 && !text.holders().contains(open.name))
                                .count()
                        > 1) {
            throw new Untested(
                    name + " has parameters that Crosscheck cannot set, among "
                            + Phrases.listed(
                                    parameters.stream().map(Declared::name).toList()),
                    ADVICE);
        }
        MiniZincModel model = new MiniZincModel(new MiniZincSource(name, options, text, parameters, arrays, 0));
        return EasyPuzzles.SIDES.stream()
                .filter(side -> model.supports(Layout.classic(side)))
                .findFirst()
                .map(side -> new MiniZincSource(name, options, text, parameters, arrays, side))
                .orElseThrow(
                        () -> new Untested(name + " takes no board that was tried: " + model.firstRefusal(), ADVICE));
    }

    private static List<Declared> declared(JsonNode names) {
        return names.propertyStream()
                .map(each -> new Declared(
                        each.getKey(),
                        each.getValue().path("type").asString(""),
                        each.getValue().path("dim").asInt(0),
                        each.getValue().path("set").asBoolean(false),
                        each.getValue().path("optional").asBoolean(false)))
                .toList();
    }

    /** A digit for each cell, or a truth value for each row, column and digit. */
    private static boolean mayBeGrid(Declared array) {
        return !array.isSet
                && !array.isOptional
                && (array.dimensions == 3
                        ? array.type.matches("int|bool")
                        : array.dimensions > 0 && array.type.equals("int"));
    }

    MiniZincTool tool() {
        return new MiniZincTool(name, options);
    }

    @Override
    public StudentModel model() {
        return new MiniZincModel(this);
    }

    @Override
    public boolean runsPrograms() {
        return true;
    }

    @Override
    public String changes() {
        return ((text.givensAt() == 0
                                ? ""
                                : "The givens at " + name + ":" + text.givensAt() + " were replaced by each puzzle's. ")
                        + (options.containsAll(STANDARD_LIBRARY)
                                ? "It runs with -G std, since the installed solver's own library fails on what it includes."
                                : ""))
                .strip();
    }

    @Override
    public String definition() {
        MessageDigest digest = Sha256.newDigest();
        digest.update(text.text().getBytes(UTF_8));
        return "MiniZinc model " + Sha256.hex(digest);
    }
}
