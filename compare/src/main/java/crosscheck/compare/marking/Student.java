package crosscheck.compare.marking;

/**
 * Whom a row is about.
 *
 * @param row the name of the row, which no other row has. For a plain folder or file it is the path.
 * @param id as the download gives it, or empty text
 */
public record Student(String row, String name, String id) {
    /** One who is known only by a file, a folder or a command. */
    public static Student of(String row, String name) {
        return new Student(row, name, "");
    }
}
