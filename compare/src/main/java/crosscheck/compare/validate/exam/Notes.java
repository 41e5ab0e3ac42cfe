package crosscheck.compare.validate.exam;

import java.io.Serializable;

/**
 * What is known of an attempt beyond its reply.
 *
 * @param file the source file that threw or was stuck, or empty text
 * @param deliberate whether it threw an exception that its author might use to say "no solution"
 */
record Notes(String file, int line, boolean deliberate) implements Serializable {
    static final Notes NONE = new Notes("", 0, false);
}
