package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of a CSV file, one at a time. */
final class Csv {
    /** A record's fields, without the spaces around them. */
    record Fields(Origin origin, List<String> values) {
        boolean isEmpty() {
            return values.stream().allMatch(String::isEmpty);
        }
    }

    private final String source;
    private final long linesBefore;
    private final Iterator<CsvRecord> records;

    Csv(Lines lines, char delimiter) {
        source = lines.source();
        linesBefore = lines.nextNumber() - 1;
        records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .allowExtraCharsAfterClosingQuote(true)
                .trimWhitespacesAroundQuotes(false)
                .maxBufferSize(Lines.MAX_LENGTH)
                .ofCsvRecord(lines.rest())
                .iterator();
    }

    private static boolean isComment(CsvRecord record) {
        return new Line(0, record.getField(0)).isComment()
                && new Line(0, String.join(",", record.getFields())).isComment();
    }

    /** The next record that is no comment, or null after the last. */
    @Nullable
    Fields next() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                long number = linesBefore + record.getStartingLineNumber();
                if (!isComment(record)) {
                    List<String> values =
                            record.getFields().stream().map(Words::strip).toList();
                    return new Fields(new Origin(source, number, ""), values);
                }
            }
            return null;
        } catch (CsvParseException e) {
            if (e.getCause() instanceof BadInputException refusal) {
                throw refusal;
            }
            throw new BadInputException(source + ": a CSV record is too long; is a quote left open?");
        }
    }
}
