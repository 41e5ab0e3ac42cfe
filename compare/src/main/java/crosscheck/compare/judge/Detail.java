package crosscheck.compare.judge;

import java.io.Serializable;

/**
 * What is known of an attempt that went wrong.
 *
 * @param message a phrase for users, such as "it threw ..."; no code may branch on it
 * @param file the source file that threw, exited or was stuck, or empty text
 * @param thrown the simple name of the class of the exception, or empty text
 */
public record Detail(String message, String file, int line, String thrown) implements Serializable {
    public static final Detail NONE = of("");

    public static Detail of(String message) {
        return new Detail(message, "", 0, "");
    }

    @Override
    public String toString() {
        return file.isEmpty() ? message : message + " at " + file + ":" + line;
    }
}
