package crosscheck.compare.submission.entry;

/** What a parameter takes, or a function returns, as far as its language tells. */
public enum ValueType {
    NUMBER_ROWS,
    CHARACTER_ROWS,
    NUMBERS,
    CHARACTERS,
    /** A string, or one for each row. */
    TEXT,
    /** A file, or something that reads one. */
    FILE,
    /** The arguments of a program. */
    ARGUMENTS,
    NUMBER,
    CHARACTER,
    TRUTH,
    /** A list that holds no board. */
    LIST,
    /** An object of one of the author's classes. */
    OBJECT,
    NOTHING,
    OTHER,
    /** The language does not tell. */
    ANY;

    boolean isRows() {
        return this == NUMBER_ROWS || this == CHARACTER_ROWS;
    }
}
