package crosscheck.puzzles.generate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.format.PuzzleReader;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;

/** A bundled set of puzzles. Its file starts with the command that remakes it. */
public enum Suite {
    /** Minimal 9x9 puzzles. */
    CLASSIC;

    /** The suite that users write this way. */
    public static Suite named(String name) {
        return Arrays.stream(values())
                .filter(suite -> suite.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("unknown suite '" + name + "'; the suites are "
                        + Arrays.stream(values()).map(Suite::toString).collect(joining(", "))));
    }

    /** The suite's file, for a {@link PuzzleReader}. */
    public InputStream open() {
        return requireNonNull(Suite.class.getResourceAsStream(this + ".txt"));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
