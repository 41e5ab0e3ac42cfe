package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.report.Disagreement.Exhibit;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.stats.Summary.Section;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Words;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.format.Drawing;
import picocli.CommandLine;

/** A summary for the terminal, or for a pipe. */
public final class TextReport {
    private static final int DISAGREEMENTS_SHOWN = 5;

    private TextReport() {}

    /** With {@code terminal}, the verdict has colour and grids are drawn. */
    public static String of(Summary summary, boolean terminal) {
        StringBuilder text = new StringBuilder();
        text.append(terminal ? coloured(summary) : summary.word()).append(": ");
        line(text, Findings.headline(summary));
        Disagreement.of(summary)
                .limit(DISAGREEMENTS_SHOWN)
                .forEach(disagreement -> describe(disagreement, terminal, text));
        if (Disagreement.of(summary).skip(DISAGREEMENTS_SHOWN).findAny().isPresent()) {
            text.append("\nThese are the first ")
                    .append(DISAGREEMENTS_SHOWN)
                    .append(" disagreements. A run folder (--out) has them all.\n");
        }
        for (Section section : summary.sections()) {
            line(text.append('\n'), section.title() + ", " + Numbers.count(section.puzzles(), "puzzle"));
            text.append(FigureTables.headline(section)).append('\n').append(FigureTables.spread(section));
        }
        text.append('\n').append(FigureTables.breakdown(summary.overall())).append('\n');
        summary.runs().stream().map(Findings::method).distinct().forEach(method -> line(text, method));
        line(text, FigureTables.COUNTERS_NOTE);
        Findings.notes(summary).forEach(note -> line(text, note));
        return text.toString();
    }

    private static void describe(Disagreement disagreement, boolean terminal, StringBuilder text) {
        line(text.append('\n'), disagreement.title());
        line(text, "  puzzle: " + disagreement.typed());
        if (terminal) {
            draw(disagreement, disagreement.board().givens(), text);
        }
        for (Exhibit exhibit : disagreement.exhibits()) {
            line(text, "  " + exhibit.engine() + ": " + exhibit.finding());
            if (terminal) {
                exhibit.grid().ifPresent(grid -> draw(disagreement, grid, text));
            } else {
                exhibit.grid()
                        .ifPresent(grid -> line(
                                text,
                                " ".repeat("  puzzle: ".length())
                                        + disagreement.alphabet().line(grid)));
            }
        }
    }

    private static void draw(Disagreement disagreement, Grid grid, StringBuilder text) {
        Drawing.lines(disagreement.board().layout(), grid, disagreement.alphabet())
                .forEach(row -> line(text, "    " + row));
    }

    private static void line(StringBuilder text, String line) {
        text.append(Words.oneLine(line)).append('\n');
    }

    private static String coloured(Summary summary) {
        String colour =
                summary.verdict() == Verdict.PASS ? "green" : summary.verdict() == Verdict.FAIL ? "red" : "yellow";
        return CommandLine.Help.Ansi.valueOf(System.getenv("NO_COLOR") == null)
                .string("@|bold," + colour + " " + summary.word() + "|@");
    }
}
