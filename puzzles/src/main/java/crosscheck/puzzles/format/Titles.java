package crosscheck.puzzles.format;

/** Tells a title from a puzzle. It errs towards a puzzle, which is then refused aloud, where a title is skipped. */
final class Titles {
    private static final int LONGEST_NAME = 80;

    private Titles() {}

    /** Whether the line is words, a date or an ornament, with nothing in it that could be cells. */
    static boolean isTitle(String text) {
        boolean wordy = false;
        int cells = 0;
        for (String word : Words.split(text, PuzzleFields.SEPARATORS)) {
            if (isRunOfCells(word)) {
                return false;
            }
            wordy |= isWord(word);
            cells += word.length() == 1 && (Words.isNumber(word) || word.equals(".")) ? 1 : 0;
        }
        return wordy ? cells < 6 : Row.isRule(text) || isDate(text);
    }

    /** Whether the line could be a count of puzzles or the sizes of a board: 50, 9 9 or 2x3. */
    static boolean isSizes(String text) {
        return text.length() < 40
                && text.matches("\\s*([1-9]\\d{0,2}[.):]?|[1-9]\\d?( ?[x×] ?|, ?|\\s+)[1-9]\\d?)\\s*");
    }

    /** Whether the word is long, and made mostly of digits and blanks, or too long for any language. */
    static boolean isRunOfCells(String word) {
        if (word.length() < 12 || Row.isRule(word) || isDate(word)) {
            return false;
        }
        return isMostlyCells(word) || (word.length() >= 60 && word.indexOf('/') < 0);
    }

    static boolean isMostlyCells(String word) {
        int cells = 0;
        for (int i = 0; i < word.length(); i++) {
            cells += Words.isDigit(word.charAt(i)) || Cells.isBlank(word.charAt(i)) ? 1 : 0;
        }
        return cells * 8 >= word.length() * 7;
    }

    /** A title as the name of the puzzle below it. */
    static String name(String title) {
        String name = String.join(" ", Words.split(title, ",;\"[]"));
        return name.length() > LONGEST_NAME || Row.isRule(name) ? "" : name;
    }

    private static boolean isDate(String text) {
        return text.length() < 40
                && text.matches(
                        "\\s*((19|20)\\d\\d[-/.][01]\\d[-/.][0-3]\\d|[0-3]?\\d[-/.][0-3]?\\d[-/.](19|20)\\d\\d)([T ][\\d:]+)?[\\s,;]*");
    }

    /** Two different letters side by side, and not among a greater number of cells. */
    private static boolean isWord(String word) {
        int letters = 0;
        boolean varied = false;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (Character.isLetter(c) && !Cells.isBlank(c)) {
                varied |= i > 0 && Character.isLetter(word.charAt(i - 1)) && word.charAt(i - 1) != c;
                letters++;
            }
        }
        return varied && letters * 3 > word.length();
    }
}
