package crosscheck.puzzles.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.JacksonIOException;

/** JSON: values in a row, in one array, or one per line. With one per line, broken syntax spoils only that line. */
final class JsonReader implements FormatReader {
    private final Lines lines;
    private final Records records;
    private final BoardSearch search;

    /** The parser of the whole file, unless each line is parsed by itself. */
    private final @Nullable JsonParser file;

    JsonReader(Lines lines, Records records) throws IOException {
        this.lines = lines;
        this.records = records;
        search = new BoardSearch(records);
        String first = lines.peek(line -> true);
        while (first.endsWith("\n") && (first.isBlank() || Lines.isComment(first) || isTitle(first))) {
            records.title(lines.origin(), requireNonNull(lines.next()));
            first = lines.peek(line -> true);
        }
        List<String> seen = new ArrayList<>();
        lines.peek(line -> !line.isBlank() && seen.add(line) && (seen.size() > 1 || isWholeObject(line)));
        boolean perLine = seen.stream().anyMatch(JsonReader::isWholeObject)
                && !first.strip().matches("\\[.*|.*[\\[:]");
        file = perLine ? null : JsonValues.FACTORY.createParser(ObjectReadContext.empty(), lines);
    }

    static boolean isMarkedIn(List<String> opening) {
        String start = start(opening);
        return opensObject(start)
                || (start.startsWith("[")
                        && start.matches("\\[+([{\"'\\]].*|(-?\\d+(\\.0)?|null),.*|)")
                        && !isRow(opening))
                || (!start.startsWith("[")
                        && opening.stream().anyMatch(JsonReader::isWholeObject)
                        && !ArrayReader.isMarkedIn(opening));
    }

    /** The first characters below any titles, without white space. */
    static String start(List<String> opening) {
        if (opening.stream().noneMatch(line -> line.indexOf('[') >= 0 || line.indexOf('{') >= 0)) {
            return "";
        }
        String start = opening.stream()
                .dropWhile(JsonReader::isTitle)
                .limit(20)
                .collect(joining())
                .replaceAll("\\s", "");
        return start.substring(0, Math.min(start.length(), 40));
    }

    static boolean opensObject(String start) {
        return !start.isEmpty() && start.matches("\\[*\\{([\"'][^\"']*[\"']:|[\"'][^\"']*$|}).*");
    }

    static boolean isWholeObject(String line) {
        return line.indexOf('{') >= 0 && line.strip().matches("\\{\\s*[\"'].*:.*}");
    }

    /** Whether the first array is one row of a board, as Python prints it. */
    private static boolean isRow(List<String> opening) {
        return opening.stream().dropWhile(JsonReader::isTitle).limit(1).anyMatch(line -> line.strip()
                        .matches("\\[([^,\\[{]{1,6},){3,24}[^,\\[{]{1,6}](,.*)?"))
                && opening.size() > 1;
    }

    private static boolean isTitle(String line) {
        return line.indexOf('{') < 0 && line.indexOf('[') < 0 && Title.isTitle(line);
    }

    @Override
    public boolean advance() throws IOException {
        if (file != null) {
            return read(file, lines.origin().line());
        }
        String line = lines.next();
        if (line != null) {
            try (JsonParser json = JsonValues.FACTORY.createParser(ObjectReadContext.empty(), line)) {
                for (boolean more = true; more; ) {
                    more = read(json, lines.origin().line() - 1);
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
            Origin origin = new Origin(
                    lines.source(), linesAbove + json.currentTokenLocation().getLineNr(), "");
            JsonValues values = new JsonValues(json);
            Object value = values.read();
            search.read(
                    origin,
                    outermost && BoardSearch.isPart(value) ? values.rest(new ArrayList<>(List.of(value))) : value);
            return true;
        } catch (JacksonIOException e) {
            throw e.getCause();
        } catch (JacksonException e) {
            Origin origin = new Origin(
                    lines.source(), linesAbove + json.currentLocation().getLineNr(), "");
            records.whole(
                    new Entry.Invalid(origin, JsonValues.complaint(e) + (file == null ? "" : "; reading stops here")));
            return false;
        }
    }
}
