package crosscheck.puzzles;

/** Something that a user supplied cannot be used. The message is one line that names the cause. */
public final class BadInputException extends IllegalArgumentException {
    public BadInputException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
