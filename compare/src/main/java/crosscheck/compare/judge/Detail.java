package crosscheck.compare.judge;

import java.io.Serializable;

/**
 * What is known of an attempt that went wrong.
 *
 * @param message a phrase for users, such as "it threw ..."; no code may branch on it
 * @param file the source file that threw, exited or was stuck, or empty text
 * @param operand the index that was out of bounds, or the code of the character that was no number
 */
public record Detail(String message, String file, int line, int operand) implements Serializable {
    public static final int NO_OPERAND = Integer.MIN_VALUE;
    public static final Detail NONE = of("");

    public static Detail of(String message) {
        return new Detail(message, "", 0, NO_OPERAND);
    }

    @Override
    public String toString() {
        return file.isEmpty() ? message : message + " at " + file + ":" + line;
    }
}
