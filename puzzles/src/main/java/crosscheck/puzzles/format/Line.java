package crosscheck.puzzles.format;

/** A line of a file, without its ending, and its number from 1. */
record Line(long number, String text) {
    /** Whether it holds nothing but white space. A tab is something: it parts a spreadsheet's empty cells. */
    boolean isEmpty() {
        for (int i = 0; i < text.length(); i++) {
            if (!Words.isSpace(text.charAt(i)) || text.charAt(i) == '\t') {
                return false;
            }
        }
        return true;
    }

    boolean isComment() {
        int i = 0;
        while (i < text.length() && Words.isSpace(text.charAt(i))) {
            i++;
        }
        return text.startsWith("#", i) || text.startsWith("%", i) || text.startsWith("//", i);
    }
}
