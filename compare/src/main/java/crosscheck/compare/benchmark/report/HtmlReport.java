package crosscheck.compare.benchmark.report;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.SubjectSeries;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.benchmark.store.Results;
import crosscheck.compare.judge.Status;
import crosscheck.compare.output.Durations;
import crosscheck.compare.output.Page;
import crosscheck.compare.output.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A summary as one page that works offline. Its size does not grow with the run: the plots are thinned, and the
 * disagreements stop at a budget of cells.
 */
public record HtmlReport(Summary summary) {
    public static final String FILE = "report.html";

    private static final int SLOWEST_SHOWN = 20;
    /** About 4 MB of drawings. */
    private static final int MOST_CELLS_DRAWN = 140_000;

    public void write(Path file) throws IOException {
        Page.write("report.jte", this, file);
    }

    public List<SubjectSeries> subjects() {
        return summary.overall().engines().stream()
                .map(Figures::subject)
                .filter(subject -> !subject.series().isBatchTimed())
                .toList();
    }

    public Plots plots() {
        return Plots.of(subjects(), summary.runs().get(0).puzzles().toArray());
    }

    /** The puzzles that took some engine longest. */
    public Table slowest() {
        List<SubjectSeries> subjects = subjects();
        Table table = new Table(
                1,
                Stream.concat(Stream.of("puzzle"), subjects.stream().map(SubjectSeries::name))
                        .toList());
        for (int puzzle :
                Plots.slowest(subjects, summary.runs().get(0).puzzles().toArray(), SLOWEST_SHOWN)) {
            table.add(Stream.concat(
                            Stream.of(Plots.label(subjects, puzzle)),
                            subjects.stream().map(subject -> timeOrFailure(subject, puzzle)))
                    .toList());
        }
        return table;
    }

    private static String timeOrFailure(SubjectSeries subject, int puzzle) {
        Status status = subject.series().status(puzzle);
        return status == Status.ANSWERED ? Durations.measured(subject.series().meanNanos(puzzle)) : status.toString();
    }

    public List<Disagreement> disagreements() {
        List<Disagreement> drawn = new ArrayList<>();
        int cells = 0;
        for (Iterator<Disagreement> all = Disagreement.of(summary).iterator();
                all.hasNext() && cells < MOST_CELLS_DRAWN; ) {
            Disagreement next = all.next();
            drawn.add(next);
            // Its title, its findings and the text of its board weigh about as much as two more grids.
            cells += (next.exhibits().size() + 3)
                    * Math.max(81, next.board().layout().cellCount());
            cells += 10 * next.board().layout().clues().size();
        }
        return drawn;
    }

    public int disputedCount() {
        return summary.runs().stream().mapToInt(Results::disputedCount).sum();
    }
}
