package crosscheck.puzzles.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;

/** JSON: puzzle objects or boards as arrays, alone, in a row, in one array, or one per line. */
final class JsonFormat implements Format {
    private final Lines lines;
    private final ReadOptions options;
    private final Notation notation;
    private final boolean onePerLine;
    private @Nullable JsonParser parser;
    private long linesBefore;
    private boolean broken;

    /** With {@code onePerLine}, broken syntax spoils only its own line. */
    JsonFormat(Lines lines, ReadOptions options, boolean onePerLine) {
        this.lines = lines;
        this.options = options;
        this.notation = new Notation(options);
        this.onePerLine = onePerLine;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        while (parser != null || open()) {
            JsonParser json = requireNonNull(parser);
            try {
                Entry entry = next(json);
                if (entry != null) {
                    return entry;
                }
                close(json);
            } catch (JacksonIOException e) {
                throw e.getCause();
            } catch (JacksonException e) {
                Origin origin = origin(json.currentLocation());
                close(json);
                return new Entry.Invalid(
                        origin, "broken JSON: " + plain(e) + (onePerLine ? "" : "; reading stops here"));
            }
        }
        return null;
    }

    private boolean open() throws IOException {
        if (broken) {
            return false;
        }
        if (!onePerLine) {
            linesBefore = lines.nextNumber() - 1;
            parser = JsonValues.FACTORY.createParser(ObjectReadContext.empty(), lines.rest());
            return true;
        }
        Line line = lines.next();
        if (line != null) {
            linesBefore = line.number() - 1;
            parser = JsonValues.FACTORY.createParser(ObjectReadContext.empty(), line.text());
        }
        return line != null;
    }

    private void close(JsonParser json) {
        json.close();
        parser = null;
        broken = !onePerLine;
    }

    private @Nullable Entry next(JsonParser json) {
        for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
            Origin origin = origin(json.currentTokenLocation());
            if (token == JsonToken.START_ARRAY && json.streamReadContext().getNestingDepth() == 1) {
                if (json.nextToken() != JsonToken.END_ARRAY) {
                    return firstOfArray(json, origin);
                }
            } else if (token != JsonToken.END_ARRAY) {
                return entry(origin, new JsonValues(json).read());
            }
        }
        return null;
    }

    /** The outermost array lists puzzles, or else the rows or cells of one board. Its first element shows which. */
    private Entry firstOfArray(JsonParser json, Origin array) {
        Origin element = origin(json.currentTokenLocation());
        JsonValues values = new JsonValues(json);
        Object first = values.read();
        return first instanceof Map || ArrayBoard.isWhole(first)
                ? entry(element, first)
                : entry(array, values.rest(new ArrayList<>(List.of(first))));
    }

    private Entry entry(Origin origin, Object value) {
        if (value instanceof Map<?, ?> object) {
            Origin named = new Origin(origin.source(), origin.line(), PuzzleObject.name(object));
            return Format.attempt(named, () -> new PuzzleObject(object).read(named, options));
        }
        return Format.attempt(origin, () -> ArrayBoard.read(origin, value, notation));
    }

    private Origin origin(TokenStreamLocation location) {
        return new Origin(lines.source(), linesBefore + location.getLineNr(), "");
    }

    /** The parser's complaint, without its advice to programmers. */
    private static String plain(JacksonException e) {
        return e.getOriginalMessage()
                .replaceAll("(?s) ?(\\(start marker|\\(for \\w+ starting|, from `|: enable `).*", "");
    }
}
