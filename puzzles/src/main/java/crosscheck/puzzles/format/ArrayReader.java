package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/**
 * Boards as arrays in program text: MiniZinc data, and what people paste from LeetCode, Python, Java or C. The text
 * outside the arrays is read as titles.
 */
final class ArrayReader implements FormatReader {
    private static final int MAX_LENGTH = 1_000_000;
    private static final String TOKEN =
            "/\\*(?s:.*?)(?:\\*/|\\z)|(?://|[#%]|```).*|\"[^\"\\n]*+\"|'[^'\\n]*+'|<>|[\\w.-]++|\\n|\\S";
    private static final String MARK =
            "array2d\\s*+\\(|^\\s*+[\\[{]\\s*+([\\[{|]|$)|^\\s*+\\{\\s*+[\"'][^\"']{4,}+.(?!\\s*:)"
                    + "|[=:(\\]]\\s*+[\\[{]\\s*+($|[\\[{|\"']|[\\w-]{1,2}\\s*+,)";

    private final Lines lines;
    private final Records records;
    private final BoardSearch search;
    private final String source;
    private final Matcher tokens;
    private long line = 1;

    /** The line above, if a body may open below it. */
    private List<String> wordsAbove = List.of();

    /** The words since the last board. Lines that are harmless alone may be the rows of another. */
    private final StringBuilder skipped = new StringBuilder();

    ArrayReader(Lines lines, Records records) throws IOException {
        this.lines = lines;
        this.records = records;
        search = new BoardSearch(records);
        source = lines.source();
        char[] text = new char[MAX_LENGTH + 1];
        int length = IOUtils.read(lines, text);
        if (length > MAX_LENGTH) {
            throw new BadInputException(source + ": program text is limited to 1,000,000 characters");
        }
        tokens = Pattern.compile(TOKEN).matcher(new String(text, 0, length));
    }

    static boolean isMarkedIn(List<String> opening) {
        return opening.stream()
                        .anyMatch(line -> (line.contains("[") || line.contains("{"))
                                && Pattern.compile(MARK).matcher(line).find())
                && !JsonReader.opensObject(opening);
    }

    /** Reads the words up to an array or to the end of the line, and then that array. */
    @Override
    public boolean advance() {
        Origin origin = new Origin(source, line, "");
        List<String> words = new ArrayList<>();
        String token = next();
        while (!token.isEmpty()
                && !token.equals("\n")
                && !opensData(token, words.isEmpty() ? wordsAbove : words)
                && !BoardSearch.holdsBoard(unquoted(token))) {
            words.add(token);
            token = next();
        }
        wordsAbove = token.equals("\n") && (words.contains(")") || words.contains("class")) ? words : List.of();
        words.forEach(word -> skipped.append(word).append(' '));
        if (words.contains("]")) {
            records.unread(origin, Words.quote(String.join(" ", words)) + " stands outside the arrays");
        } else if (words.stream().anyMatch(word -> Character.isLetter(word.charAt(0)))) {
            records.title(origin, String.join(" ", words).replaceAll(" = array2d.*| ?[^\\w ]", ""));
        }
        if (token.isEmpty()) {
            checkSkipped(origin);
        } else if (!token.equals("\n")) {
            Object value = opens(token) ? array(1) : unquoted(token);
            if (BoardSearch.holdsBoard(value) || (value instanceof Map<?, ?> object && object.containsKey("size"))) {
                checkSkipped(origin);
                search.read(origin, value);
            } else if (!(value instanceof List<?> list)
                    || list.size()
                            > (words.isEmpty() || words.get(words.size() - 1).matches("\\w+") ? 2 : 0)
                    || list.stream().anyMatch(List.class::isInstance)) {
                // The others are types, sizes and indices, as in char[][] and int[9][9].
                records.unread(origin, "this array is no board");
            } else {
                skipped.append(value);
            }
        }
        return !token.isEmpty();
    }

    private void checkSkipped(Origin origin) {
        if (SkippedText.matters(skipped.toString(), records.doubts())) {
            records.unread(origin, "cells or clues stand outside the arrays, at or above this line");
        }
        skipped.setLength(0);
    }

    /** The list up to the closing bracket, or the map if it has keys. MiniZinc's bars part rows. */
    private Object array(int depth) {
        List<Object> rows = new ArrayList<>();
        List<Object> elements = new ArrayList<>();
        Map<Object, Integer> keys = new LinkedHashMap<>();
        for (String token = next(); !token.equals("]") && !token.equals("}"); token = next()) {
            if (token.isEmpty() || depth > JsonValues.MAX_NESTING) {
                throw new BadInputException(source + ":" + line + ": an array is "
                        + (token.isEmpty() ? "never closed" : "nested more than " + JsonValues.MAX_NESTING + " deep"));
            } else if (token.equals("|") && !elements.isEmpty()) {
                rows.add(elements);
                elements = new ArrayList<>();
            } else if (token.equals(":") && !elements.isEmpty()) {
                keys.put(elements.remove(elements.size() - 1), elements.size());
            } else if (!",|\n".contains(token)) {
                elements.add(opens(token) ? array(depth + 1) : unquoted(token));
            }
        }
        if (!rows.isEmpty() && !elements.isEmpty()) {
            rows.add(elements);
        }
        if (keys.isEmpty()
                || !List.copyOf(keys.values())
                        .equals(IntStream.range(0, elements.size()).boxed().toList())) {
            return rows.isEmpty() ? elements : rows;
        }
        Map<String, Object> members = new LinkedHashMap<>();
        for (Map.Entry<Object, Integer> key : keys.entrySet()) {
            members.put(key.getKey().toString(), elements.get(key.getValue()));
        }
        return members;
    }

    /** The next token that is no comment, or empty text after the last. */
    private String next() {
        while (tokens.find()) {
            String token = tokens.group();
            line += Words.count(token, '\n');
            if (!lines.skips(token)) {
                return token;
            }
        }
        return "";
    }

    /** A brace after a name or a parenthesis opens the body of a class or a function. */
    private static boolean opensData(String token, List<String> before) {
        return token.equals("[")
                || (token.equals("{")
                        && !(before.size() > 1 && before.get(before.size() - 1).matches("\\w+|\\)")));
    }

    private static boolean opens(String token) {
        return token.equals("[") || token.equals("{");
    }

    private static String unquoted(String token) {
        if (token.length() > 1 && "\"'".indexOf(token.charAt(0)) >= 0) {
            return token.substring(1, token.length() - 1);
        }
        return List.of("<>", "None", "null", "nil").contains(token) ? JsonValues.NULL : token;
    }
}
