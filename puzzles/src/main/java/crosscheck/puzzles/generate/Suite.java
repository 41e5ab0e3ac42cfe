package crosscheck.puzzles.generate;

import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.Choice;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.InputStream;

/** A bundled set of puzzles. Its file starts with the command that remakes it. */
public enum Suite {
    /** Minimal 9x9 puzzles. */
    CLASSIC("classic"),
    /** Minimal 9x9 puzzles that take much guessing. */
    HARD("hard"),
    SIDE_4("4x4"),
    SIDE_6("6x6"),
    SIDE_12("12x12"),
    SIDE_16("16x16"),
    JIGSAW("jigsaw"),
    DIAGONAL("diagonal"),
    WINDOKU("windoku"),
    ANTI_KNIGHT("anti-knight"),
    ANTI_KING("anti-king"),
    KILLER("killer"),
    THERMO("thermo"),
    ARROW("arrow"),
    KROPKI("kropki"),
    FUTOSHIKI("futoshiki"),
    KENKEN("kenken");

    /** What stands before a suite's name where a file's could. */
    public static final String PREFIX = "suite:";

    private final String label;

    Suite(String label) {
        this.label = label;
    }

    /** The suite that users write this way. */
    public static Suite named(String name) {
        return Choice.named(name, "suite", values());
    }

    /** The suite's file, for a {@link PuzzleReader}. */
    public InputStream open() {
        return requireNonNull(Suite.class.getResourceAsStream(this + ".txt"));
    }

    @Override
    public String toString() {
        return label;
    }
}
