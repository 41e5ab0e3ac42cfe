package crosscheck.puzzles.format;

/**
 * Where a record stands.
 *
 * @param source the file's name, as the user wrote it
 * @param line the record's first line, from 1
 * @param name the record's own name or id; empty text if it has none
 */
public record Origin(String source, long line, String name) {
    /** The same place, with this name. */
    public Origin named(String other) {
        return new Origin(source, line, other);
    }

    /** The place as compilers write it, such as "top95.txt:12", and the name if there is one. */
    @Override
    public String toString() {
        return source + ":" + line + (name.isEmpty() ? "" : " (" + name + ")");
    }
}
