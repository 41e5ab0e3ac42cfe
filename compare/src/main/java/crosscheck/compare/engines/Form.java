package crosscheck.compare.engines;

import crosscheck.cp.export.Dimacs;
import crosscheck.cp.export.MiniZinc;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.Drawing;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;

/** The forms that a puzzle is written in, for {@code convert} and for a program that reads a file. */
public enum Form {
    LINE("txt"),
    GRID("txt"),
    JSON("json"),
    MINIZINC("mzn"),
    DIMACS("cnf");

    private final String extension;

    Form(String extension) {
        this.extension = extension;
    }

    public String fileName(String base) {
        return base + "." + extension;
    }

    /** Whether it holds only the givens, and none of the rules. */
    public boolean isBare() {
        return this == LINE || this == GRID;
    }

    /** Writes one puzzle, with the standard symbols for its digits. */
    public void write(Puzzle puzzle, Writer out) throws IOException {
        Alphabet alphabet = Alphabet.standard(puzzle.layout().side());
        switch (this) {
            case LINE -> out.write(alphabet.line(puzzle.givens()) + "\n");
            case GRID -> out.write(String.join("\n", Drawing.lines(puzzle.layout(), puzzle.givens(), alphabet)) + "\n");
            case JSON -> out.write(PuzzleJson.write(puzzle) + "\n");
            case MINIZINC -> MiniZinc.write(puzzle, out);
            case DIMACS -> Dimacs.write(puzzle, out);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
