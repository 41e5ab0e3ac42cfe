package crosscheck.compare.benchmark.jmh;

import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.Suite;
import crosscheck.puzzles.generate.Symmetry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The boards of a benchmark: enough random equivalents of an input that a branch predictor cannot learn them. */
final class SampleBoards {
    /** 10,000 boards of 9x9. */
    private static final int CELLS = 810_000;

    private SampleBoards() {}

    /** From a file or {@code suite:NAME}. They take turns, so that any stretch of them is a fair sample. */
    static List<Puzzle> of(String input) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        InputStream bytes = input.startsWith(Suite.PREFIX)
                ? Suite.named(input.substring(Suite.PREFIX.length())).open()
                : Files.newInputStream(Path.of(input));
        try (PuzzleReader reader = PuzzleReader.open(bytes, input, ReadOptions.DEFAULT)) {
            reader.forEachRemaining(entry -> puzzles.add(entry.orThrow().puzzle()));
        }
        Random random = new Random(1);
        Collections.shuffle(puzzles, random);
        List<Puzzle> boards = new ArrayList<>();
        for (int cells = 0; cells < CELLS; ) {
            Puzzle puzzle = puzzles.get(boards.size() % puzzles.size());
            boards.add(Symmetry.random(puzzle.layout(), random).apply(puzzle));
            cells += puzzle.layout().cellCount();
        }
        return boards;
    }
}
