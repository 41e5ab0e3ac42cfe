package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the puzzle on a line, which may also hold an id, a solution and ratings. A file's lines have one side. */
final class Fields {
    static final String SEPARATORS = ",;:|\"'=#[]<>";

    /** Raters write up to this many whole numbers beside a puzzle. */
    private static final int MOST_RATINGS = 8;

    private final Records records;
    private final Notation notation;
    private int side;

    Fields(Records records) {
        this.records = records;
        notation = records.notation();
    }

    /** The side of the file's puzzles, or 0 until one shows it. */
    int side() {
        return side;
    }

    /** The board on this line, after accounting for each other word: as its solution, its name or a note. */
    Board board(Origin origin, String line) {
        int comment = line.indexOf('#');
        String text = comment >= Layout.MIN_SIDE * Layout.MIN_SIDE ? line.substring(0, comment) : line;
        // HoDoKu writes + before a digit that the player has placed.
        List<String> words = Words.split(text.contains("+") ? text.replaceAll("\\+(?=\\d)", "") : text, SEPARATORS);
        String puzzle = "";
        for (String word : words) {
            boolean better = word.length() == puzzle.length() ? isFull(puzzle) : word.length() > puzzle.length();
            puzzle = better && isPuzzle(word) ? word : puzzle;
        }
        if (puzzle.isEmpty()) {
            Board board = apart(origin, text, words);
            requireHarmless(line.substring(text.length()));
            return board;
        }
        List<String> above = words.subList(0, words.indexOf(puzzle));
        List<String> notes = new ArrayList<>(words);
        notes.remove(puzzle);
        Cells solution = takeSolution(notes, sideOf(puzzle.length()));
        if (!notes.isEmpty() || text.length() < line.length()) {
            String note = line.replace("+", "");
            for (String word : Words.split(note, SEPARATORS)) {
                boolean isRead =
                        word.equals(solution.symbols()) || Cells.run(word).keeps(Cells.run(puzzle));
                note = isRead ? note.replace(word, "~") : note;
            }
            requireHarmless(note);
        }
        String first = above.isEmpty() || !notes.contains(above.get(0)) ? "" : above.get(0);
        boolean titled = !first.isEmpty() && first.chars().allMatch(Character::isLetter);
        Board board = board(titled ? origin : origin.named(first), Cells.run(puzzle), solution);
        if (titled) {
            records.title(origin, String.join(" ", above));
        }
        return board;
    }

    /** A ~ in the note stands for a board that has been read. */
    private void requireHarmless(String note) {
        String words = Words.strip(note.replace("~", ""));
        if (SkippedText.matters(note.replace("~", " n "), records.doubts(), MOST_RATINGS + 1)
                || (records.doubts() && RuleWords.couldBeRule("", words))) {
            throw new BadInputException(Words.quote(words) + " could be a rule; remove it, " + RuleWords.ADVICE);
        }
        records.mention(words);
    }

    /** The board of these cells, which must be as many as the file's other puzzles have. */
    Board board(Origin origin, Cells cells, Cells solution) {
        int found = sideOf(cells.count());
        if (found == 0 || (side != 0 && found != side)) {
            throw notation.wrongCount(cells.count(), side);
        }
        if (side == 0 && notation.couldRead(cells, found)) {
            side = found;
        } else if (side == 0 && found < 9 && notation.couldRead(cells, 9)) {
            throw notation.wrongCount(cells.count(), 0);
        }
        return cells.count() == found * found
                ? new Board(origin, found, cells, solution)
                : Board.ofCandidates(origin, Pencilmarks.read(cells.symbols()), solution);
    }

    private int sideOf(int length) {
        return notation.sideOf(length == Pencilmarks.LENGTH && notation.sideOf(81) == 9 ? 81 : length);
    }

    private boolean isFull(String word) {
        return Cells.run(word).isFull((int) Math.sqrt(word.length()));
    }

    /** A word that is as short as an id must also look like cells. */
    private boolean isPuzzle(String word) {
        int found = sideOf(word.length());
        return found > 6
                ? !word.contains("/")
                : found > 0 && (Cells.isPlain(word) || notation.couldRead(Cells.run(word), found));
    }

    /** Takes the solution from these words. Any other run of cells is a sign of damage or of rules. */
    private Cells takeSolution(List<String> words, int found) {
        Cells solution = Cells.NONE;
        for (String word : List.copyOf(words)) {
            boolean asLong = word.length() == found * found;
            if (word.length() * 2 > Math.max(found * found, 24) && (asLong || found > 9 || Cells.isPlain(word))) {
                if (!asLong && (!isFull(word) || word.length() > found * found + found)) {
                    throw notation.wrongCount(word.length(), found);
                } else if (Cells.run(word).isMap(found)) {
                    throw new BadInputException("the line seems to hold regions or cages; write such a puzzle as JSON");
                } else if (!isFull(word) || solution.count() > 0) {
                    throw new BadInputException("found two puzzles on one line, or a solution that has blanks");
                }
                solution = Cells.run(word);
                words.remove(word);
            }
        }
        return solution;
    }

    /** The board on a line that parts each cell, or each row or box, from the next; or has spaces for blanks. */
    private Board apart(Origin origin, String text, List<String> words) {
        List<String> fields = List.of(text.replaceAll("[\" ]", "").split("[,;\t]", -1));
        List<String> groups = Words.split(text, SEPARATORS + "/");
        List<String> cells = notation.sideOf(fields.size()) > 0 ? fields : words;
        if (text.contains("|") && Row.of(0, text).width() < 81) {
            throw new BadInputException("expected a puzzle, but found a row of a drawing");
        } else if (text.matches("[1-9 ]{81}")) {
            return board(origin, Cells.run(text.replace(' ', '.')), Cells.NONE);
        } else if (Cells.areCells(cells)) {
            int half = cells.size() / 2;
            Cells second = Cells.of(cells.subList(half, cells.size()));
            return notation.sideOf(half) > 0 && second.count() == half && isFull(second.symbols())
                    ? board(origin, Cells.of(cells.subList(0, half)), second)
                    : board(origin, Cells.of(cells), Cells.NONE);
        } else if (Cells.isPlain(String.join("", groups))
                && groups.stream().map(String::length).distinct().count() == 1) {
            return board(origin, Cells.run(String.join("", groups)), Cells.NONE);
        } else if (text.matches(".*\\b\\d(\\.\\d+)?[eE]\\+\\d\\d\\b.*")) {
            throw new BadInputException("a spreadsheet has rounded this puzzle as a number; save its column as text");
        }
        String longest =
                words.stream().max(Comparator.comparingInt(String::length)).orElse("");
        throw longest.length() > 60 || (longest.length() > 3 && Cells.isPlain(longest))
                ? notation.wrongCount(longest.length(), side)
                : new BadInputException("expected a puzzle, but found " + Words.quote(text.strip()));
    }
}
