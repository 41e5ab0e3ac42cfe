package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes parsed JSON as the types that are expected, and says what is wrong where it is not. */
final class Members {
    private Members() {}

    /** A key that is null counts as absent. */
    static Optional<Object> optional(Map<?, ?> object, String key) {
        return Optional.<Object>ofNullable(object.get(key)).filter(value -> !value.equals(JsonValues.NULL));
    }

    /** The elements of the array under a key that may be absent. */
    static List<?> elements(Map<?, ?> object, String key) {
        return list(optional(object, key).orElse(List.of()), "'" + key + "'");
    }

    static void requireKeys(Map<?, ?> object, List<String> keys) {
        for (Object key : object.keySet()) {
            if (!keys.contains(key.toString())) {
                throw new BadInputException(
                        "unknown key " + Words.quote(key.toString()) + "; the keys are " + String.join(", ", keys));
            }
        }
    }

    static int whole(@Nullable Object value, String what) {
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        if (value instanceof String text && text.length() < 10 && Words.isNumber(text)) {
            return Integer.parseInt(text);
        }
        throw mismatch(value, what, "a whole number");
    }

    static String text(@Nullable Object value, String what) {
        if (value instanceof String text) {
            return text.strip();
        }
        throw mismatch(value, what, "a string");
    }

    static List<?> list(@Nullable Object value, String what) {
        if (value instanceof List<?> list) {
            return list;
        }
        throw mismatch(value, what, "an array");
    }

    static Map<?, ?> map(@Nullable Object value, String what) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw mismatch(value, what, "an object");
    }

    /** The result of reading one part of a record. A refusal says which part. */
    static <T> T within(String part, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInputException e) {
            throw new BadInputException("in " + part + ", " + e.getMessage());
        }
    }

    private static BadInputException mismatch(@Nullable Object value, String what, String kind) {
        return new BadInputException(
                value == null
                        ? what + " is missing"
                        : what + " must be " + kind + ", not " + Words.quote(value.toString()));
    }
}
