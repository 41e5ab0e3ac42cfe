package crosscheck.compare.benchmark.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.Drawing;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.PuzzleJson;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One record out of a long file in memory, in each family of formats. */
@State(Scope.Thread)
public class ReaderBenchmark {
    @Param({"line", "csv", "grid", "json"})
    public String format;

    @Param("suite:classic")
    public String input;

    private byte[] file;
    private PuzzleReader reader;

    @Setup
    public void setUp() throws IOException {
        String header = format.equals("csv") ? "id,puzzle\n" : "";
        file = SampleBoards.of(input).stream()
                .map(this::written)
                .collect(joining("\n", header, "\n"))
                .getBytes(UTF_8);
        reader = open();
    }

    private String written(Puzzle puzzle) {
        Alphabet alphabet = Alphabet.standard(puzzle.layout().side());
        return switch (format) {
            case "line" -> alphabet.line(puzzle.givens());
            case "csv" -> "1," + alphabet.line(puzzle.givens());
            case "grid" -> String.join("\n", Drawing.lines(puzzle.layout(), puzzle.givens(), alphabet)) + "\n";
            case "json" -> PuzzleJson.write(puzzle);
            default ->
                throw new BadInputException("unknown format '" + format + "'; the formats are line, csv, grid, json");
        };
    }

    private PuzzleReader open() {
        return PuzzleReader.open(new ByteArrayInputStream(file), format, ReadOptions.DEFAULT);
    }

    @Benchmark
    public Entry.Valid read() {
        if (!reader.hasNext()) {
            reader = open();
        }
        return reader.next().orThrow();
    }
}
