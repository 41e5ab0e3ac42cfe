package crosscheck.puzzles.format.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON as maps, lists and scalars, one record at a time, so that a file of any length fits in memory. */
public final class JsonValues {
    public static final int MAX_NESTING = 16;

    /** A 64x64 board with pencilmarks in every cell needs half of this. */
    public static final int MAX_VALUES = 600_000;

    public static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Lines.MAX_LENGTH)
                    .build())
            .build();

    /** JSON's null. */
    public static final String NULL = "";

    private final JsonParser parser;
    private int values;
    private long characters;

    public JsonValues(JsonParser parser) {
        this.parser = parser;
    }

    /** The parser's complaint, without its advice to programmers. */
    public static String complaint(JacksonException e) {
        return "broken JSON: "
                + e.getOriginalMessage()
                        .replaceAll("(?s) ?(\\(start marker|\\(for \\w+ starting|, from `|: enable `).*", "");
    }

    /** The value that starts at the parser's token: a map, a list, a string, a number or a Boolean. */
    public Object read() {
        JsonToken token = parser.currentToken();
        characters += parser.getStringLength();
        if (++values > MAX_VALUES || characters > 2L * Lines.MAX_LENGTH) {
            throw new StreamReadException(parser, "one record is larger than any puzzle");
        }
        if (parser.streamReadContext().getNestingDepth() > MAX_NESTING) {
            throw new StreamReadException(parser, "it is nested more than " + MAX_NESTING + " deep");
        }
        return switch (token) {
            case START_OBJECT -> object();
            case START_ARRAY -> rest(new ArrayList<>());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NULL -> NULL;
            default -> parser.getString();
        };
    }

    /** The list, after adding what is left of the array that the parser is in. */
    public List<Object> rest(List<Object> elements) {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(read());
        }
        return elements;
    }

    private Map<String, Object> object() {
        Map<String, Object> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            characters += key.length();
            parser.nextToken();
            members.put(key, read());
        }
        return members;
    }
}
