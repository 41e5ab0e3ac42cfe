package crosscheck.compare.cli;

import crosscheck.compare.output.Numbers;
import picocli.CommandLine;

/** Reads an option that counts something, as every option of type {@code int} does. */
final class Positive implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
        if (!text.matches("0*[1-9]\\d{0,9}") || Long.parseLong(text) > Integer.MAX_VALUE) {
            throw new CommandLine.TypeConversionException(
                    "'" + text + "' is not a whole number from 1 to " + Numbers.whole(Integer.MAX_VALUE));
        }
        return Integer.valueOf(text);
    }
}
