package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the puzzle among the fields of one line, which may also hold an id, a solution and ratings. */
final class PuzzleFields {
    static final String SEPARATORS = ",;:|\"'=#[]";

    private static final int PENCILMARKS = 9 * 81;

    private final Notation notation;

    /** The file's one side, or 0 until a puzzle shows it. */
    private int side;

    private @Nullable Layout layout;
    private boolean solutionsSeen;

    PuzzleFields(Notation notation, int side) {
        this.notation = notation;
        this.side = side;
    }

    /** The largest side for which the line has the length of a puzzle, or 0. */
    static int sideOf(String text, Notation notation) {
        List<String> words = words(text, notation);
        int side = 0;
        for (String word : words) {
            int found = notation.sideOf(word.length());
            if (found == 0 && word.length() == PENCILMARKS && notation.sides().contains(9)) {
                found = 9;
            }
            if (found > side && (found > 6 ? !word.contains("/") : looksSmall(word, notation))) {
                side = found;
            }
        }
        int apart = notation.sideOf(cellsApart(text, words, notation).size());
        return Math.max(side, apart);
    }

    /** Short enough for an id or a word, so it must look like cells. */
    private static boolean looksSmall(String word, Notation notation) {
        return notation.statedSide() > 0
                || Titles.isMostlyCells(word)
                || Row.of(word).isPlausible();
    }

    /** The puzzle on a line of the usual kind, which large files have; null for any other line. */
    @Nullable
    Entry alone(Origin origin, String text) {
        return layout != null && text.length() == layout.cellCount() ? notation.readUsual(origin, layout, text) : null;
    }

    /** The puzzle in this text. {@code solution} is a column that a header names so, or else empty. */
    Entry read(Origin origin, String text, String solution) {
        return Format.attempt(origin, () -> {
            int found = side == 0 ? sideOf(text, notation) : side;
            Entry.Valid entry = read(origin, text, solution, found);
            side = found;
            layout = entry.puzzle().layout();
            solutionsSeen |= entry.storedSolution().isPresent();
            return entry;
        });
    }

    private Entry.Valid read(Origin origin, String text, String solution, int side) {
        List<String> words = words(text, notation);
        int cells = side * side;
        Cells stored = solution.length() < Math.max(cells / 2, 12) ? Cells.NONE : Cells.split(solution, cells);
        if (side > 0 && stored.count() > cells + side) {
            throw new BadInputException("the solution has " + stored.count() + " cells; is a line break missing?");
        }
        int at = puzzleAmong(words, side);
        if (at < 0) {
            List<String> apart = cellsApart(text, words, notation);
            if (side == 0 || apart.size() != cells) {
                throw text.matches("[1-9 ]{81}")
                        ? new BadInputException("spaces part fields; write blanks as dots")
                        : wrongLength(words, apart, side);
            }
            Cells given = new Cells(Cells.of(apart).symbols(), words.size() != side && words.size() * 2 > cells);
            boolean twice = words.size() == 2 * cells;
            return notation.read(
                    origin, notation.layout(side), given, twice ? Cells.of(words.subList(cells, 2 * cells)) : stored);
        }
        String puzzle = words.get(at);
        if (stored.count() == 0) {
            stored = solutionAmong(words, at, side);
        }
        if (solutionsSeen && stored.count() == 0 && words.size() > 1 && !hasBlank(puzzle)) {
            throw new BadInputException("found a solution, but no puzzle beside it");
        }
        boolean hasId = origin.name().isEmpty()
                && at > 0
                && words.get(0).length() < Math.max(cells / 2, 40)
                && !words.get(0).equals(stored.symbols());
        Origin named = hasId ? new Origin(origin.source(), origin.line(), words.get(0)) : origin;
        return puzzle.length() == cells
                ? notation.read(named, notation.layout(side), Cells.run(puzzle), stored)
                : new Entry.Valid(
                        named,
                        Pencilmarks.read(puzzle),
                        Alphabet.standard(9),
                        notation.stored(Alphabet.standard(9), stored));
    }

    /** The first word of the right length that has a blank, or else the first that has none; -1 if there is neither. */
    private int puzzleAmong(List<String> words, int side) {
        int full = -1;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            boolean fits = word.length() == side * side || (side == 9 && word.length() == PENCILMARKS);
            if (fits && (side > 6 || looksSmall(word, notation) || words.size() == 1)) {
                if (hasBlank(word)) {
                    return i;
                }
                full = full < 0 ? i : full;
            }
        }
        return full;
    }

    /** Another long word is the solution, if it is full and the puzzle is not. Any other is a sign of damage. */
    private static Cells solutionAmong(List<String> words, int at, int side) {
        Cells solution = Cells.NONE;
        String puzzle = words.get(at);
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            if (i != at && marksRegions(word, side)) {
                throw new BadInputException("the line seems to hold jigsaw regions; write such a puzzle as JSON");
            }
            boolean isLong = word.length() * 2 > side * side && (side > 6 || Titles.isRunOfCells(word));
            if (i == at || !isLong || (side > 6 && side <= 9 && !Titles.isMostlyCells(word)) || word.contains("/")) {
                continue;
            }
            boolean second = hasBlank(word) || word.length() > side * side + side || solution.count() > 0;
            if (word.length() != side * side && (second || !hasBlank(puzzle))) {
                throw found(word.length(), side);
            } else if (second) {
                throw new BadInputException("found two puzzles on one line, or a solution that has blanks");
            }
            solution = Cells.run(word);
        }
        return solution;
    }

    /** Whether the word has each of its symbols as often as a solution does, but often side by side. */
    private static boolean marksRegions(String word, int side) {
        int repeats = 0;
        for (int i = 1; i < word.length(); i++) {
            repeats += word.charAt(i) == word.charAt(i - 1) ? 1 : 0;
        }
        return word.length() == side * side
                && repeats * 4 >= word.length()
                && word.chars().distinct().allMatch(mark -> Words.count(word, (char) mark) == side);
    }

    /** Above 9x9, 0 and X may be digits. A full board then has no more of them than of any other. */
    private static boolean hasBlank(String word) {
        int doubtful = 0;
        for (int i = 0; i < word.length(); i++) {
            char symbol = word.charAt(i);
            if ((symbol < '1' || symbol > '9') && Cells.isBlank(symbol)) {
                if (word.length() < 100 || !Character.isLetterOrDigit(symbol)) {
                    return true;
                }
                doubtful++;
            }
        }
        return doubtful > Math.ceil(Math.sqrt(word.length()));
    }

    /** The line's words, up to a comment. */
    private static List<String> words(String text, Notation notation) {
        int comment = text.indexOf('#');
        boolean cut = comment >= notation.sides().get(0) * notation.sides().get(0);
        return Words.split(cut ? text.substring(0, comment) : text, SEPARATORS);
    }

    /** The cells of a line that parts each one, or each row or box, from the next; otherwise none. */
    private static List<String> cellsApart(String text, List<String> words, Notation notation) {
        if (text.length() > 100_000) {
            return List.of();
        }
        if (words.size() != 1 && words.stream().allMatch(Cells::isCell)) {
            for (String delimiter : List.of(",", ";", "\t")) {
                List<String> fields = List.of(text.split(delimiter, -1));
                if (notation.sideOf(fields.size()) > 0
                        && fields.stream().map(String::strip).allMatch(Cells::isCell)) {
                    return fields;
                }
            }
            int half = words.size() / 2;
            return words.size() == 2 * half && notation.sideOf(half) > 5 ? words.subList(0, half) : words;
        }
        List<String> groups = words.size() == 1 ? Words.split(words.get(0), "/") : words;
        int width = groups.isEmpty() ? 0 : groups.get(0).length();
        for (String group : groups) {
            if (group.length() != width) {
                return List.of();
            }
        }
        int side = notation.sideOf(groups.size() * width);
        return side > 0 && side % width == 0 ? List.of(String.join("", groups).split("")) : List.of();
    }

    private BadInputException wrongLength(List<String> words, List<String> apart, int side) {
        String longest =
                words.stream().max(Comparator.comparingInt(String::length)).orElse("");
        if (words.stream().anyMatch(word -> word.matches("\\d(\\.\\d+)?[eE]\\+\\d\\d"))) {
            return new BadInputException("a spreadsheet has rounded this puzzle as a number; save its column as text");
        }
        if (apart.isEmpty() && (longest.isEmpty() || !Titles.isMostlyCells(longest)) && longest.length() < 60) {
            return new BadInputException("expected a puzzle, but found " + Cells.quote(String.join(" ", words)));
        }
        int count = !apart.isEmpty() ? apart.size() : longest.length() <= 2 ? words.size() : longest.length();
        return found(count, side == 0 ? notation.statedSide() : side);
    }

    private static BadInputException found(int count, int side) {
        int expected = side == 0 ? 9 : side;
        String message =
                "found %s cells, but a %2$sx%2$s puzzle has %3$s".formatted(count, expected, expected * expected);
        int root = (int) Math.sqrt(count);
        if (root * root != count || root < Layout.MIN_SIDE || root > Layout.MAX_SIDE) {
            return new BadInputException(message);
        }
        return new BadInputException(message
                + BoxShape.squarest(root)
                        .map(box ->
                                side == 0 ? "; for side " + root + ", add --box " + box : ", and a file holds one size")
                        .orElse(""));
    }
}
