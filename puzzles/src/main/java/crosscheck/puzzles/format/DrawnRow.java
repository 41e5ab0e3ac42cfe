package crosscheck.puzzles.format;

/** A row of a board, with the number of its line and what stands between it and the row before. */
record DrawnRow(long number, Row row, Above above) {
    enum Above {
        NOTHING,
        EMPTY_LINE,
        RULE
    }
}
