package crosscheck.compare.cli;

import crosscheck.compare.output.Numbers;
import picocli.CommandLine;

/** Reads an option that counts something. */
final class Positive implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) throws Exception {
        return Main.plainly(Numbers::parseCount).convert(text);
    }
}
