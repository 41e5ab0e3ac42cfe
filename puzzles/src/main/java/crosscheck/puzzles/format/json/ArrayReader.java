package crosscheck.puzzles.format.json;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.RuleNames;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;

/**
 * Boards as arrays in program text: MiniZinc data, and what people paste from LeetCode, Python, Java or C. The text
 * outside the arrays is prose, unless it is data.
 */
public final class ArrayReader implements FormatReader {
    private static final int MAX_LENGTH = 1_000_000;

    /** String literals that stand side by side, or are added, are one string. */
    private static final String JOINED = "(?:\"[^\"\\n]{4,80}+\"\\s*+\\+?\\s*+(?=\"[^\"\\n]{4})){0,63}";

    private static final String TOKEN =
            "/\\*(?s:.*?)(?:\\*/|\\z)|(?://|[#%]|```).*|" + JOINED + "\"[^\"\\n]*+\"|'[^'\\n]*+'|<>|[\\w.-]++|\\n|\\S";
    private static final String MARK =
            "array2d\\s*+\\(|^\\s*+[\\[{]\\s*+([\\[{|]|$)|^\\s*+\\{\\s*+[\"'][^\"']{4,}+.(?!\\s*:)"
                    + "|[=:(\\]]\\s*+[\\[{]\\s*+($|[\\[{|\"']|[\\w-]{1,2}\\s*+,)";

    private final Findings findings;
    private final BoardSearch search;
    private final String source;
    private final Matcher tokens;
    private long line = 1;

    /** The tokens since the last board or line break. */
    private final List<String> words = new ArrayList<>();

    /** Whether a brace would open the body of a class or a function. */
    private boolean beforeBody;

    public ArrayReader(Lines lines, Findings findings, ObjectFormat foreign) throws IOException {
        this.findings = findings;
        search = new BoardSearch(findings, foreign);
        source = lines.source;
        char[] text = new char[MAX_LENGTH + 1];
        int length = IOUtils.read(lines, text);
        if (length > MAX_LENGTH) {
            throw new BadInputException(source + ": program text is limited to 1,000,000 characters");
        }
        tokens = Pattern.compile(TOKEN).matcher(new String(text, 0, length));
    }

    public static boolean isMarkedIn(List<String> opening) {
        return opening.stream()
                        .anyMatch(line -> (line.contains("[") || line.contains("{"))
                                && Pattern.compile(MARK).matcher(line).find())
                && !JsonReader.opensObject(opening);
    }

    /** Reads one token, or the array that it opens. */
    @Override
    public boolean advance() {
        long first = line;
        String token = next();
        boolean isIndex = token.equals("[")
                && !words.isEmpty()
                && words.get(words.size() - 1).matches("\\w+|\\[.*");
        Object value = token.equals("[") || (token.equals("{") && !beforeBody) ? array(1) : unquoted(token);
        if (token.isEmpty() || token.equals("\n")) {
            beforeBody &= words.contains(")") || words.contains("class");
            reportWords(first, true);
        } else if (search.holdsBoard(value) || (value instanceof Map<?, ?> object && object.containsKey("size"))) {
            String name = RuleNames.ifNaming(String.join(" ", words));
            reportWords(first, words.contains(";"));
            search.read(first, value, name);
        } else if (opens(token)
                && Shapes.isData(value)
                && !(isIndex && value.toString().matches("\\[[^\\[,]*(,[^\\[,]*)?"))) {
            findings.data(first, Words.quote(String.join(" ", words) + " " + value) + " is no board");
        } else {
            beforeBody = !words.isEmpty() && token.matches("\\w+|\\)");
            words.add(value instanceof String ? token : value.toString());
        }
        return !token.isEmpty();
    }

    /** The words before a board may only name it. */
    private void reportWords(long number, boolean areProse) {
        String text = String.join(" ", words);
        boolean isRow = !Prose.is(text) && !text.matches(".*[=(].*") && text.matches(".*(\\d.*\\d.*\\d|[\\d.]{4}).*");
        if (isRow || words.contains("]") || Prose.isData(text, 4)) {
            findings.data(number, Words.quote(text) + " stands outside the arrays");
        } else if (Cells.run(text).has(Character::isLetter)) {
            findings.prose(number, areProse ? text : "");
            findings.name(text.replaceAll(".*;| ?=[^=]*$| ?\\[.*?]+| ?[^\\w ]", ""));
        }
        words.clear();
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
            if (!Lines.isComment(token) && !token.startsWith("/*")) {
                return token;
            }
            findings.prose(line, token);
        }
        return "";
    }

    private static boolean opens(String token) {
        return token.equals("[") || token.equals("{");
    }

    private static String unquoted(String token) {
        if (token.length() > 1 && "\"'".indexOf(token.charAt(0)) >= 0) {
            return token.substring(1, token.length() - 1)
                    .replaceAll("\"\\s*\\+?\\s*\"", "")
                    .replace("\\n", "\n");
        }
        return List.of("<>", "None", "null", "nil").contains(token) ? JsonValues.NULL : token;
    }
}
