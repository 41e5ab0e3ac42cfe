package crosscheck.compare.submission;

import java.lang.reflect.InvocationTargetException;

/** Carries what a user's code threw, which may be a checked exception. It reads as that does. */
public final class Thrown extends RuntimeException {
    private Thrown(Throwable thrown) {
        super(thrown);
        setStackTrace(thrown.getStackTrace());
    }

    static Thrown by(ReflectiveOperationException e) {
        return new Thrown(e instanceof InvocationTargetException call ? call.getTargetException() : e);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // Users are to see their exception's class, not this one.
    public String toString() {
        return String.valueOf(getCause());
    }
}
