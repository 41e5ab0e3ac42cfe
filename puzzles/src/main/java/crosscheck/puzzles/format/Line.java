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

    /** Whether it is a comment or a Markdown fence. A spreadsheet's #N/A and a numbered puzzle's #12 are neither. */
    boolean isComment() {
        int i = 0;
        while (i < text.length() && Words.isSpace(text.charAt(i))) {
            i++;
        }
        if (text.startsWith("#", i)) {
            return !text.substring(i)
                    .matches("#(N/A|NAME\\?|[A-Z/0]{3,5}!)([,;\t].*)?|#\\d{1,7}[\\s,;:.].*[\\d._]{60}.*");
        }
        return text.startsWith("%", i) || text.startsWith("//", i) || text.startsWith("```", i);
    }
}
