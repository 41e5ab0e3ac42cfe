package crosscheck.puzzles.format;

import crosscheck.puzzles.RuleNames;
import crosscheck.puzzles.format.core.Cells;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * The prose that stands above the next board. A block of it holds until the next block begins. A line that names a rule
 * holds for the rest of the file.
 */
final class ProseAbove {
    /** Every puzzle of a file may be kept with this much. */
    private static final int MOST_KEPT = 1000;

    private final Set<String> rules = new LinkedHashSet<>();
    private String naming = "";
    private String block = "";
    private String header = "";
    private String all = "";
    private boolean isUsed = true;

    /** Adds a line, and says whether it names a rule. */
    boolean add(String line) {
        String text = line.strip();
        if (!Cells.run(text).has(c -> c != 'x' && Character.isLetter(c))) {
            boolean isHeader = text.matches("[\\dx×\\s,;]{1,12}");
            header = isHeader ? (isUsed ? "" : header + " ") + text : header;
            isUsed &= !isHeader;
            return false;
        }
        Optional<String> rule = RuleNames.first(text);
        if (rule.isPresent() && rules.add(rule.get())) {
            naming = join(naming, text);
        }
        block = isUsed ? text : block.length() < MOST_KEPT ? join(block, text) : block;
        all = block.contains(naming) ? block : join(naming, block);
        isUsed = false;
        return rule.isPresent();
    }

    /** Whether prose has come since the last board. */
    boolean isFresh() {
        return !isUsed;
    }

    /** The prose for a board. What comes after it begins a new block. */
    String take() {
        isUsed = true;
        return all;
    }

    /** The latest numbers that stood above a board. */
    String header() {
        return header;
    }

    static String join(String first, String second) {
        return first.isEmpty()
                ? second
                : second.isEmpty() || first.contains(second)
                        ? first
                        : second.contains(first) ? second : first + "\n" + second;
    }
}
