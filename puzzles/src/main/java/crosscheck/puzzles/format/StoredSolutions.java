package crosscheck.puzzles.format;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Joins a solution that is written below its puzzle to that puzzle, so that it is never read as a second one. */
final class StoredSolutions implements Format {
    private static final List<String> LABELS = List.of("solution", "answer", "solved", "output", "expected");

    /** The titles of a list of solutions, as at the back of a book. */
    private static final List<String> LISTS = List.of("solutions", "answers");

    /** The sections of an .sdk file that hold a game in progress. */
    private static final List<String> PROGRESS = List.of("state", "pencilmarks", "colors");

    private final Format format;
    private final boolean unlabelledToo;
    private @Nullable Entry ahead;
    private @Nullable Entry last;

    /** Whether the latest board is in a list of solutions, which ends at the next board that has blanks. */
    private boolean listed;

    /** With {@code unlabelledToo}, a full board with no title that completes the puzzle above is its solution. */
    StoredSolutions(Format format, boolean unlabelledToo) {
        this.format = format;
        this.unlabelledToo = unlabelledToo;
    }

    /** Whether a title says that a solution follows, and no more than that. */
    static boolean isLabel(String title) {
        List<String> words = words(title);
        return words.size() <= 3
                && !words.contains("count")
                && words.stream()
                        .filter(word -> !word.equals("the"))
                        .limit(1)
                        .anyMatch(word -> LABELS.contains(word) || LISTS.contains(word));
    }

    @Override
    public @Nullable Entry next() throws IOException {
        Entry entry = take();
        while (entry != null && last != null && belongsTo(last, entry)) {
            // It came after its puzzle had been answered.
            entry = take();
        }
        last = entry;
        while (entry != null && format.isReady() && (ahead = read()) != null && belongsTo(entry, ahead)) {
            entry = joined(entry, ahead);
            ahead = null;
        }
        return entry;
    }

    private @Nullable Entry take() throws IOException {
        Entry entry = ahead == null ? read() : ahead;
        ahead = null;
        return entry;
    }

    private @Nullable Entry read() throws IOException {
        Entry entry = format.next();
        if (entry instanceof Entry.Valid) {
            listed = (listed || (last != null && opensList(entry.origin().name()))) && isFull(entry);
        }
        return entry;
    }

    private static boolean opensList(String title) {
        if (title.isEmpty() || Words.isNumber(title)) {
            return false;
        }
        return LISTS.stream().anyMatch(title.toLowerCase(Locale.ROOT)::contains) && isLabel(title);
    }

    private boolean belongsTo(Entry puzzle, Entry next) {
        String title = next.origin().name();
        if (listed && next instanceof Entry.Valid) {
            return true;
        }
        if (title.isEmpty() || (unlabelledToo && title.equals(puzzle.origin().name()))) {
            return unlabelledToo
                    && puzzle instanceof Entry.Valid above
                    && above.storedSolution().isEmpty()
                    && completes(next, above.puzzle());
        }
        if (Words.isNumber(title) || (isLabel(puzzle.origin().name()) && isFull(puzzle))) {
            return false;
        }
        List<String> words = words(title);
        return isProgress(title)
                || (isLabel(title) && (isFull(next) || (words.size() == 1 && !isAnotherPuzzle(next, puzzle))))
                || (isFull(next) && !isFull(puzzle) && !Collections.disjoint(words, LABELS));
    }

    /** Whether the board has blanks and lacks most givens of the one above, as when "Solution" is followed by "none". */
    private static boolean isAnotherPuzzle(Entry next, Entry above) {
        if (!(next instanceof Entry.Valid valid)) {
            return false;
        }
        if (!(above instanceof Entry.Valid first)
                || !first.puzzle().layout().equals(valid.puzzle().layout())) {
            return true;
        }
        Grid givens = first.puzzle().givens();
        int keptLessLost = IntStream.range(0, givens.cellCount())
                .filter(cell -> givens.digit(cell) != 0)
                .map(cell -> givens.digit(cell) == valid.puzzle().givens().digit(cell) ? 1 : -1)
                .sum();
        return keptLessLost <= 0;
    }

    private Entry joined(Entry entry, Entry next) {
        if (!(entry instanceof Entry.Valid puzzle) || isProgress(next.origin().name())) {
            return entry;
        }
        // Where the solutions are numbered and listed at the end, the one that follows may be another puzzle's.
        String number = next.origin().name().replaceAll("\\D", "");
        boolean another = listed
                || (!number.isEmpty() && !number.equals(puzzle.origin().name().replaceAll("\\D", "")));
        if (puzzle.storedSolution().isPresent() || (another && !completes(next, puzzle.puzzle()))) {
            return entry;
        }
        Grid solution = next instanceof Entry.Valid valid ? valid.puzzle().givens() : Grid.of(new byte[0]);
        return new Entry.Valid(puzzle.origin(), puzzle.puzzle(), puzzle.alphabet(), Optional.of(solution));
    }

    private static boolean completes(Entry next, Puzzle puzzle) {
        if (!(next instanceof Entry.Valid valid) || !isFull(next) || isFull(puzzle.givens())) {
            return false;
        }
        Grid grid = valid.puzzle().givens();
        return grid.cellCount() == puzzle.layout().cellCount()
                && IntStream.range(0, grid.cellCount()).allMatch(cell -> puzzle.allows(cell, grid.digit(cell)));
    }

    private static boolean isFull(Entry entry) {
        return entry instanceof Entry.Valid valid && isFull(valid.puzzle().givens());
    }

    static boolean isFull(Grid grid) {
        return IntStream.range(0, grid.cellCount()).allMatch(cell -> grid.digit(cell) != 0);
    }

    private static boolean isProgress(String title) {
        return PROGRESS.contains(title.toLowerCase(Locale.ROOT));
    }

    private static List<String> words(String title) {
        return Words.split(title.toLowerCase(Locale.ROOT).replace('.', ' '), ",;:[]()\"_-*=");
    }
}
