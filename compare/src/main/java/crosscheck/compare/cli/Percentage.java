package crosscheck.compare.cli;

import crosscheck.compare.output.Numbers;
import picocli.CommandLine;

/** Reads a share such as {@code 3%}. */
final class Percentage implements CommandLine.ITypeConverter<Double> {
    @Override
    public Double convert(String text) throws Exception {
        return Main.plainly(Numbers::parsePercent).convert(text);
    }
}
