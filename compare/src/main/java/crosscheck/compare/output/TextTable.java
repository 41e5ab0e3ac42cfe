package crosscheck.compare.output;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** Rows of text in aligned columns. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final int wordColumns;

    /** The first {@code wordColumns} columns are aligned left, and the rest, being numbers, right. */
    public TextTable(int wordColumns, List<String> headings) {
        this.wordColumns = wordColumns;
        rows.add(headings);
    }

    /** Adds a row with a cell for each heading. */
    public void add(List<String> row) {
        rows.add(row);
    }

    public int wordColumns() {
        return wordColumns;
    }

    public List<String> headings() {
        return rows.get(0);
    }

    public List<List<String>> body() {
        return rows.subList(1, rows.size());
    }

    /** The lines of the table, each ended by a line break. */
    @Override
    public String toString() {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(widths, column -> rows.stream()
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            StringJoiner line = new StringJoiner("  ");
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                line.add(column < wordColumns ? row.get(column) + padding : padding + row.get(column));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
