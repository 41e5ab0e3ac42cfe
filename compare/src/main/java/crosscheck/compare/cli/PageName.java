package crosscheck.compare.cli;

import java.nio.file.Path;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Where a page is to be written. Its ending keeps a slip from replacing a source or a run's log. */
final class PageName implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
        if (!text.matches("(?is).*\\.html?")) {
            throw new TypeConversionException("it names the page, so it must end in .html");
        }
        return Path.of(text);
    }
}
