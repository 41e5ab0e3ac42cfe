package crosscheck.puzzles.format.json;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.format.core.Cells;
import crosscheck.puzzles.format.core.Findings;
import crosscheck.puzzles.format.core.FormatReader;
import crosscheck.puzzles.format.core.JsonValues;
import crosscheck.puzzles.format.core.Lines;
import crosscheck.puzzles.format.core.ObjectFormat;
import crosscheck.puzzles.format.core.Prose;
import crosscheck.puzzles.format.core.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.JacksonIOException;

/** JSON: values in a row, in one array, or one per line. With one per line, broken syntax spoils only that line. */
public final class JsonReader implements FormatReader {
    private final Lines lines;
    private final Findings findings;
    private final BoardSearch search;

    /** The parser of the whole file, unless each line is parsed by itself. */
    private final @Nullable JsonParser file;

    public JsonReader(Lines lines, Findings findings, ObjectFormat foreign) throws IOException {
        this.lines = lines;
        this.findings = findings;
        search = new BoardSearch(findings, foreign);
        String first = lines.peek(line -> true);
        while (first.endsWith("\n") && (first.isBlank() || Lines.isComment(first) || isTitle(first))) {
            String title = requireNonNull(lines.next(findings));
            findings.title(lines.number(), title);
            first = lines.peek(line -> true);
        }
        List<String> seen = new ArrayList<>();
        lines.peek(line -> !line.isBlank() && seen.add(line) && (seen.size() > 1 || isWholeObject(line)));
        boolean perLine = seen.stream().anyMatch(JsonReader::isWholeObject)
                && !first.strip().matches("\\[.*|.*[\\[:,]");
        file = perLine ? null : JsonValues.FACTORY.createParser(ObjectReadContext.empty(), lines);
    }

    /** Whether the text opens an object, or an array that is more than one row of a board. */
    public static boolean isMarkedIn(List<String> opening) {
        boolean belowDamage = opening.size() == 2
                && isWholeObject(opening.get(1))
                && !opening.get(0).contains("[");
        return belowDamage || opensObject(opening) || starts(opening, "\\[(\\[|[\"'][^\"']{4}|([^,\\]]*+,){36}|$)");
    }

    static boolean opensObject(List<String> opening) {
        return starts(opening, "\\[*+\\{([\"'][^\"']*+[\"']:|})");
    }

    /** Whether the text below any titles, without its white space, starts like this. */
    private static boolean starts(List<String> opening, String pattern) {
        return opening.stream().anyMatch(line -> line.contains("[") || line.contains("{"))
                && Pattern.compile(pattern)
                        .matcher(opening.stream()
                                .dropWhile(JsonReader::isTitle)
                                .collect(joining())
                                .replaceAll("\\s", ""))
                        .lookingAt();
    }

    public static boolean isWholeObject(String line) {
        String text = line.strip();
        return text.endsWith("}")
                && text.contains(":")
                && text.matches("\\{\\s*+[\"'].*")
                && text.chars()
                                .map(c -> c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0)
                                .sum()
                        == 0;
    }

    private static boolean isTitle(String line) {
        return !Cells.run(line).has(c -> "[{}".indexOf(c) >= 0) && Prose.is(line);
    }

    @Override
    public boolean advance() throws IOException {
        if (file != null) {
            return read(file, lines.number());
        }
        String line = lines.next(findings);
        if (line != null && !line.matches("\\s*+([\\[{].*)?")) {
            findings.damagedRecord(lines.number(), "expected a JSON object, but found " + Words.quote(line));
        } else if (line != null) {
            try (JsonParser json = JsonValues.FACTORY.createParser(ObjectReadContext.empty(), line)) {
                for (boolean more = true; more; ) {
                    more = read(json, lines.number() - 1);
                }
            }
        }
        return line != null;
    }

    /** Reads one value, or one element of an outermost array that lists puzzles. Says whether more may follow. */
    private boolean read(JsonParser json, long linesAbove) throws IOException {
        try {
            JsonToken token = json.nextToken();
            if (token == null || token == JsonToken.END_ARRAY) {
                return token != null;
            }
            boolean outermost =
                    token == JsonToken.START_ARRAY && json.streamReadContext().getNestingDepth() == 1;
            if (outermost && json.nextToken() == JsonToken.END_ARRAY) {
                return true;
            }
            long line = linesAbove + json.currentTokenLocation().getLineNr();
            JsonValues values = new JsonValues(json);
            Object value = values.read();
            search.read(
                    line,
                    outermost && !Shapes.isWhole(value) ? values.rest(new ArrayList<>(List.of(value))) : value,
                    "");
            return true;
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            String cause = JsonValues.complaint(e) + (file == null ? "" : "; reading stops here");
            findings.damagedRecord(linesAbove + json.currentLocation().getLineNr(), cause);
            return false;
        }
    }
}
