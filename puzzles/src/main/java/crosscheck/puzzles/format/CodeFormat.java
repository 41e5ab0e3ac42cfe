package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Boards as arrays in program text: MiniZinc data, and what people paste from LeetCode, Python, Java or C. An array's
 * name is the word before it.
 */
final class CodeFormat implements Format {
    private static final Pattern TOKEN =
            Pattern.compile("/\\*(?s:.*?)(?:\\*/|\\z)|(?://|[#%]).*|\"[^\"\\n]*+\"|'[^'\\n]*+'|<>|[\\w.-]++|\\S");
    private static final Pattern SIZE = Pattern.compile("(?im)^\\h*+(?:n|size)\\h*+=\\h*+(\\d{1,4})\\h*+;");

    private static final Pattern EXTRA = Pattern.compile("(?i)^reg|region|cage|box|block|group|sum|area");

    private final Lines lines;
    private final Notation notation;
    private final ArrayDeque<Entry> entries = new ArrayDeque<>();
    private final List<Line> tokens = new ArrayList<>();
    private int position;
    private int statedSide;
    private final boolean mentionsBoxes;

    CodeFormat(Lines lines, Notation notation) throws IOException {
        this.lines = lines;
        this.notation = notation;
        tokenize();
        mentionsBoxes = IntStream.range(0, tokens.size())
                .anyMatch(i -> isName(i) && EXTRA.matcher(tokens.get(i).text()).find());
        String name = "";
        while (position < tokens.size()) {
            Line token = tokens.get(position++);
            if (opens(token.text())) {
                add(new Origin(lines.source(), token.number(), name));
            } else if (isName(position - 1)) {
                // In "Output: board =", the first word says more.
                boolean labelled =
                        position > 1 && tokens.get(position - 2).text().equals(":");
                name = labelled && StoredSolutions.isLabel(name) ? name : token.text();
            }
        }
    }

    @Override
    public @Nullable Entry next() {
        return entries.poll();
    }

    private boolean isName(int token) {
        return token + 1 < tokens.size() && "=:".contains(tokens.get(token + 1).text());
    }

    private void tokenize() throws IOException {
        long first = lines.nextNumber();
        char[] buffer = new char[Lines.MAX_LENGTH / 2 + 1];
        int length = IOUtils.read(lines.rest(), buffer);
        if (length == buffer.length) {
            throw new BadInputException(lines.source() + ": program text is limited to 1,000,000 characters");
        }
        String text = new String(buffer, 0, length);
        Matcher size = SIZE.matcher(text);
        statedSide = size.find() ? Integer.parseInt(size.group(1)) : 0;
        long number = first;
        int counted = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            for (; counted < token.start(); counted++) {
                number += text.charAt(counted) == '\n' ? 1 : 0;
            }
            Line found = new Line(number, token.group());
            if (!found.isComment() && !found.text().startsWith("/*")) {
                tokens.add(found);
            }
        }
    }

    private void add(Origin origin) {
        List<Object> array = array(1);
        boolean listsBoards = !array.isEmpty() && ArrayBoard.isWhole(array.get(0));
        if (!listsBoards && array.size() <= 2 && array.stream().noneMatch(List.class::isInstance)) {
            // Brackets also write types and sizes, as in char[][] and int[9][9].
            return;
        }
        if (EXTRA.matcher(origin.name()).find()) {
            throw new BadInputException(origin + ": the array seems to hold extra rules; write such a puzzle as JSON");
        }
        for (Object board : listsBoards ? array : List.<Object>of(array)) {
            entries.add(Format.attempt(origin, () -> board(origin, board)));
        }
    }

    private Entry board(Origin origin, Object array) {
        Entry.Valid board = ArrayBoard.read(origin, array, notation);
        int side = board.puzzle().layout().side();
        if (statedSide != 0 && statedSide != side && statedSide * statedSide != side) {
            throw new BadInputException("the stated size is " + statedSide + ", but the array has side " + side);
        }
        BoxShape box = board.puzzle().layout().box().orElseThrow();
        if (mentionsBoxes && box.rows() != box.columns() && !notation.statesBox()) {
            throw new BadInputException("the file seems to state the shape of its boxes; repeat that with --box");
        }
        return board;
    }

    /** The elements up to the closing bracket. MiniZinc's bars part rows. */
    private List<Object> array(int depth) {
        if (depth > JsonValues.MAX_NESTING) {
            throw new BadInputException(
                    lines.source() + ": arrays are nested more than " + JsonValues.MAX_NESTING + " deep");
        }
        List<Object> rows = new ArrayList<>();
        List<Object> elements = new ArrayList<>();
        while (position < tokens.size()) {
            String token = tokens.get(position++).text();
            if (token.equals("]") || token.equals("}")) {
                break;
            } else if (opens(token)) {
                elements.add(array(depth + 1));
            } else if (token.equals("|") && !elements.isEmpty()) {
                rows.add(List.copyOf(elements));
                elements.clear();
            } else if (!token.equals(",") && !token.equals("|")) {
                elements.add(cell(token));
            }
        }
        if (!rows.isEmpty() && !elements.isEmpty()) {
            rows.add(elements);
        }
        return rows.isEmpty() ? elements : rows;
    }

    private static boolean opens(String token) {
        return token.equals("[") || token.equals("{");
    }

    private static String cell(String token) {
        if (token.length() > 1 && "\"'".indexOf(token.charAt(0)) >= 0) {
            return token.substring(1, token.length() - 1);
        }
        return List.of("<>", "None", "null").contains(token) ? "." : token;
    }
}
