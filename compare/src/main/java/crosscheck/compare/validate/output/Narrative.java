package crosscheck.compare.validate.output;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Table;
import crosscheck.compare.output.Words;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.validate.Failure;
import crosscheck.compare.validate.Reproducer;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.session.Fault;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.Drawing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Results as text for people. */
public final class Narrative {
    private static final int LONGEST_LISTED = 5;

    private final Snippets snippets;

    public Narrative(Snippets snippets) {
        this.snippets = snippets;
    }

    static String entry(Row row) {
        return row.solver()
                .map(Subject::entry)
                .filter(text -> !text.isEmpty())
                .map(text -> " (" + Words.oneLine(text) + ")")
                .orElse("");
    }

    /** The gist of a result, on one line. */
    static String finding(Result result) {
        if (!result.failures().isEmpty()) {
            Failure failure = result.failures().get(0);
            return failure.hint()
                    .map(hint -> hint.toString().replaceFirst(":.*", ""))
                    .orElse(failure.fault().message());
        }
        if (!result.doubts().isEmpty()) {
            return Words.oneLine(result.doubts().get(0).lines().findFirst().orElse(""));
        }
        return result.slow().isEmpty()
                ? Numbers.count(result.right(), "puzzle") + " right"
                : Numbers.count(result.right(), "puzzle") + " right and none wrong; too slow for "
                        + Numbers.whole(result.puzzles() - result.right()) + " more";
    }

    /** The whole story of one submission. */
    public String of(Row row) {
        Result result = row.result();
        if (row.solver().isEmpty()) {
            return "UNTESTED  " + Words.oneLine(row.name()) + "\n"
                    + result.doubts().get(0).lines().map(Words::oneLine).collect(joining("\n", "", "\n"));
        }
        StringBuilder text = new StringBuilder(result.verdict().name() + "  " + Words.oneLine(row.name()) + entry(row));
        text.append(result.verdict() == Verdict.PASS ? ": " + finding(result) + "\n" : "\n");
        result.doubts()
                .forEach(doubt ->
                        text.append("Unknown: ").append(Words.oneLine(doubt)).append('\n'));
        if (result.failures().isEmpty() && !result.slow().isEmpty()) {
            text.append("Slow is not wrong. A longer --timeout reaches more of these:\n");
            result.slow().forEach(slow -> text.append("  ").append(slow).append('\n'));
        }
        result.failures().forEach(failure -> text.append('\n').append(of(row, failure)));
        return text.toString();
    }

    private String of(Row row, Failure failure) {
        Reproducer reproducer = failure.reproducer();
        Fault fault = failure.fault();
        StringBuilder text = new StringBuilder("On this puzzle with "
                + Numbers.count(reproducer.last().blanks().size(), "blank"));
        if (!reproducer.before().isEmpty()) {
            text.append(", after ").append(Numbers.count(reproducer.before().size(), "other"));
        }
        text.append(", ").append(fault.message()).append(".\n");
        row.place(fault).ifPresent(place -> text.append("  at ").append(place).append('\n'));
        if (reproducer.runs() > 1) {
            text.append("It fails only now and then, so the test below tries " + reproducer.runs() + " times.\n");
        }
        text.append('\n').append(grids(reproducer.last(), fault)).append('\n');
        if (reproducer.before().size() <= LONGEST_LISTED) {
            reproducer.before().forEach(before -> text.append("Before: ")
                    .append(before.text())
                    .append('\n'));
        }
        text.append("Puzzle: ").append(reproducer.last().text()).append("\n\n");
        failure.hint().ifPresent(hint -> text.append("Hint: ").append(hint).append("\n\n"));
        return text + snippets.of(row.solver().orElseThrow(), failure);
    }

    private static String grids(Case asked, Fault fault) {
        Layout layout = asked.puzzle().layout();
        Map<String, Grid> grids = new LinkedHashMap<>();
        grids.put("puzzle", asked.puzzle().givens());
        if (!asked.solutions().isEmpty()) {
            grids.put(asked.isUnique() ? "expected" : "a solution", asked.solution());
        }
        fault.got().ifPresent(got -> grids.put("got", got));
        List<List<String>> drawings = grids.values().stream()
                .map(grid -> Drawing.lines(layout, grid, Alphabet.standard(layout.side())))
                .toList();
        Table table = new Table(
                grids.size(), grids.keySet().stream().map(title -> "  " + title).toList());
        for (int line = 0; line < drawings.get(0).size(); line++) {
            int at = line;
            table.add(drawings.stream().map(drawing -> "  " + drawing.get(at)).toList());
        }
        return table + (asked.solutions().isEmpty() ? "  It has no solution.\n" : "");
    }
}
