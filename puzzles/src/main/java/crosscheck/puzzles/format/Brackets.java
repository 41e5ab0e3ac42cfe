package crosscheck.puzzles.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What the brackets in a file's first lines make of it. */
enum Brackets {
    JSON,
    JSON_LINES,
    CODE,
    NONE;

    static Brackets of(List<Line> sample) {
        List<String> texts = new ArrayList<>();
        boolean any = false;
        for (Line line : sample) {
            if (!line.text().isBlank()) {
                texts.add(line.text().strip());
                any |= hasBracket(line.text());
            }
        }
        if (!any) {
            return NONE;
        }
        String first = texts.get(0);
        boolean secondIsObject = texts.size() > 1 && isWholeObject(texts.get(1));
        if (isWholeObject(first) || (secondIsObject && !first.startsWith("[") && !first.endsWith("["))) {
            return JSON_LINES;
        }
        if (Shapes.OBJECT.matcher(first).lookingAt() || opensJsonArray(first)) {
            return JSON;
        }
        if (texts.stream().anyMatch(Brackets::isWholeObject)) {
            return JSON_LINES;
        }
        return texts.stream().anyMatch(text -> Shapes.CODE.matcher(text).find()) ? CODE : NONE;
    }

    static boolean hasBracket(String text) {
        return text.indexOf('[') >= 0 || text.indexOf('{') >= 0;
    }

    static boolean opensJsonArray(String text) {
        return hasBracket(text)
                && Shapes.ARRAY.matcher(text).lookingAt()
                && !Shapes.ROW.matcher(text).matches();
    }

    /** Whether the line is a JSON object, whole or not. */
    static boolean opensObject(String text) {
        return hasBracket(text) && Shapes.OBJECT.matcher(text).lookingAt();
    }

    private static boolean isWholeObject(String text) {
        return opensObject(text) && text.endsWith("}") && text.contains("size");
    }

    /** Compiled only for a file that has a bracket. */
    private static final class Shapes {
        static final Pattern OBJECT = Pattern.compile("\\s*+\\{\\s*+([\"'}]|$|//)");
        static final Pattern ARRAY = Pattern.compile("\\s*+\\[[\\s\\[]*+([{\"'\\]]|$|(-?\\d++(\\.0)?|null)\\s*+,)");

        /** One row of a board, as Python prints it. */
        static final Pattern ROW = Pattern.compile("\\s*+\\[([^,\\[{]{1,6},){3,24}[^,\\[{]{1,6}],?\\s*+");

        static final Pattern CODE = Pattern.compile(
                "array2d\\s*+\\(|^[\\[{]\\s*+([\\[{|]|$)|[=:(\\]]\\s*+[\\[{]\\s*+($|[\\[{|\"']|[\\w-]{1,2}\\s*+,)");
    }
}
