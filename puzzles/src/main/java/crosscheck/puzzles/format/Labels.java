package crosscheck.puzzles.format;

import crosscheck.puzzles.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** The coordinates that a drawing or a data frame puts above a board, and perhaps down its left. */
final class Labels {
    private Labels() {}

    /** Whether the words count up from 0, 1 or A. */
    static boolean run(List<String> words) {
        int first = words.isEmpty() || words.get(0).equals("0") ? 0 : 1;
        return words.size() >= Layout.MIN_SIDE
                && (first == 1 || words.get(0).equals("0"))
                && IntStream.range(first == 0 ? 1 : 0, words.size())
                        .allMatch(i -> Row.value(words.get(i)) == first + i);
    }

    /** Whether the first row labels the columns of a square that the rest make. */
    static boolean areAbove(List<List<String>> rows) {
        List<String> top = rows.get(0).stream().dropWhile(String::isEmpty).toList();
        return top.size() == rows.size() - 1 && run(top);
    }

    /** These rows, without a first column that labels them. */
    static List<List<String>> dropFromLeft(List<List<String>> rows) {
        boolean labelled = rows.stream().allMatch(row -> row.size() == rows.size() + 1)
                && run(rows.stream().map(row -> row.get(0)).toList());
        return labelled ? rows.stream().map(row -> row.subList(1, row.size())).toList() : rows;
    }
}
