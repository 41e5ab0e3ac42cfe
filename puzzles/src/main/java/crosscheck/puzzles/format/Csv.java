package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of a CSV file, one at a time, without the spaces around their fields. */
final class Csv {
    record Values(Origin origin, List<String> values) {}

    static final List<Character> DELIMITERS = List.of('\t', ';', ',');

    private final Lines lines;
    private final String source;
    private final Iterator<CsvRecord> records;

    Csv(Lines lines, char delimiter) {
        this.lines = lines;
        source = lines.source();
        records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .maxBufferSize(Lines.MAX_LENGTH)
                .ofCsvRecord(lines)
                .iterator();
    }

    /** The next record that is no comment, or null after the last. */
    @Nullable
    Values next() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                if (!Lines.isComment(record.getField(0)) || !lines.skips(String.join(",", record.getFields()))) {
                    List<String> fields =
                            record.getFields().stream().map(Words::strip).toList();
                    return new Values(new Origin(source, record.getStartingLineNumber(), ""), fields);
                }
            }
            return null;
        } catch (CsvParseException e) {
            throw e.getCause() instanceof BadInputException refusal
                    ? refusal
                    : new BadInputException(source + ": a CSV record is too long; is a quote left open?");
        }
    }
}
