package crosscheck.puzzles.format.table;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.format.core.Findings;
import crosscheck.puzzles.format.core.Lines;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of a CSV file, one at a time, without the spaces around their fields. */
final class Csv {
    record Values(long line, List<String> values) {
        String text() {
            return String.join(" ", values).strip();
        }
    }

    static final List<Character> DELIMITERS = List.of('\t', ';', ',');

    private final Findings findings;
    private final String source;
    private final Iterator<CsvRecord> records;

    Csv(Lines lines, Findings findings, char delimiter) {
        this.findings = findings;
        source = lines.source;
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
                Values values = new Values(
                        record.getStartingLineNumber(),
                        record.getFields().stream()
                                .map(field -> field.replace('\u00a0', ' ').strip())
                                .toList());
                if (!Lines.isComment(record.getField(0)) || !Lines.isComment(String.join(",", values.values))) {
                    return values;
                }
                findings.prose(values.line, values.text());
            }
            return null;
        } catch (CsvParseException e) {
            throw e.getCause() instanceof BadInputException refusal
                    ? refusal
                    : new BadInputException(source + ": a CSV record is too long; is a quote left open?");
        }
    }
}
