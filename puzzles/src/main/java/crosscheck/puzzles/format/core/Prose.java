package crosscheck.puzzles.format.core;

import java.util.regex.Pattern;

/** Tells prose from data by its shape alone. Prose is kept with a puzzle, and data that is not read refuses it. */
public final class Prose {
    private static final Pattern COORDINATES = Pattern.compile(
            "(?i)(?<![a-z\\d])r ?\\d\\d? ?c ?\\d|(?<!\\S)\\(\\d, ?\\d\\)|(?<![\\w/])[a-i][1-9]\\W{1,3}[a-i][1-9]\\b"
                    + "|(?<![-:/\\d])\\d\\d?([-:/]\\d\\d?\\b){3}");

    /** Program text that writes a digit into one cell. */
    private static final Pattern ASSIGNMENT = Pattern.compile("\\[\\d(] ?\\[|, ?)\\d] ?= ?['\"]?\\d(?![\\w.])");

    /** A small board, a larger one, or a word longer than any usual checksum. */
    private static final Pattern CELLS = Pattern.compile("(?<![\\d.])(?=[0.]{0,15}[1-4])[0-4.]{16}"
            + "|(?=[._*]{0,24}\\d)[\\d._*]{25}|(?<!\\S)(?=[-._*]{0,64}[^-._*])[\\w.*-]{65}");

    private static final Pattern WORD = Pattern.compile("([\\p{L}&&[^xX]])(?!\\1)[\\p{L}&&[^xX]]|^[a-wA-W]\\d{2,4}$");
    private static final Pattern BROKEN_ROW = Pattern.compile("\\d\\.\\.|\\.\\.\\d|\\.\\.\\w{1,2}\\.|^\\W*\\d{9}");
    private static final Pattern DATE = Pattern.compile(
            "(\\d{4}[-/.]\\d\\d[-/.]\\d\\d|\\d\\d?[-/.]\\d\\d?[-/.](19|20)\\d\\d)([T ][\\d.:]+Z?)?[,;:]*");

    private static final Pattern SOLUTION = Pattern.compile("(?i)(?<!un|re)(solution|answer|solved|output|expected)");
    private static final Pattern PUZZLE = Pattern.compile("(?i)puzzle|grid|board|sudoku");

    private Prose() {}

    /** Whether the line is a date, or has a word and nothing that could be cells or clues. */
    public static boolean is(String line) {
        if (!Cells.run(line).has(Character::isLetter)) {
            return (line.contains("19") || line.contains("20"))
                    && DATE.matcher(line.strip()).matches();
        }
        return WORD.matcher(line).find()
                && !BROKEN_ROW.matcher(line).find()
                && !line.contains("{\"")
                && !isData(line, 4);
    }

    /** Whether the text holds coordinates, a board's worth of cells, or this many small numbers in a row. */
    public static boolean isData(String text, int fewestNumbers) {
        int numbers = 0;
        for (String word : Words.split(text, ",;|\"'[]{}()=<>+")) {
            numbers = word.equals(".") || (word.length() < 4 && Words.isNumber(word)) ? numbers + 1 : 0;
            if (numbers == fewestNumbers
                    || (word.length() >= 16 && CELLS.matcher(word).find())) {
                return true;
            }
        }
        return text.length() >= 4
                && (COORDINATES.matcher(text).find() || ASSIGNMENT.matcher(text).find());
    }

    /** Whether a value leaves its key or column without effect. */
    public static boolean saysNo(String value) {
        return value.isEmpty() || value.equals("0") || value.equalsIgnoreCase("false");
    }

    /** Whether a title, a key or a column is that of a stored solution. */
    public static boolean labelsSolution(String label) {
        return SOLUTION.matcher(label).find();
    }

    /** Whether a title says that its board is a puzzle, even if it is full. */
    public static boolean labelsPuzzle(String label) {
        return PUZZLE.matcher(label).lookingAt();
    }
}
