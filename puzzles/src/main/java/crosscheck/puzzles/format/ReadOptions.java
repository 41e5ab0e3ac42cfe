package crosscheck.puzzles.format;

import crosscheck.puzzles.BoxShape;
import java.util.Optional;

/**
 * What the user says where a file is ambiguous.
 *
 * @param symbols the symbols for the digits, in order
 */
public record ReadOptions(Optional<String> symbols, Optional<BoxShape> box) {
    public static final ReadOptions DEFAULT = new ReadOptions(Optional.empty(), Optional.empty());
}
