package crosscheck.puzzles.format;

/** Joins a solution that is written after its puzzle to that puzzle, so that it is never read as a second one. */
final class StoredSolutions {
    private StoredSolutions() {}

    static boolean isLabel(String name) {
        return name.matches("(?i)\\W*(the )?(solution|answer|solved|output|expected)\\W*");
    }
}
