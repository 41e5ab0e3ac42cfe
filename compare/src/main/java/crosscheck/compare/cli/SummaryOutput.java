package crosscheck.compare.cli;

import crosscheck.compare.benchmark.report.HtmlReport;
import crosscheck.compare.benchmark.report.JsonReport;
import crosscheck.compare.benchmark.report.TextReport;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Words;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** How {@code compare} and {@code report} end. */
final class SummaryOutput {
    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    /** Prints the summary, and returns its verdict. */
    Verdict show(Summary summary, Streams streams) throws IOException {
        streams.print(json ? JsonReport.of(summary) : TextReport.of(summary, streams.terminal()));
        return summary.verdict().and(summary.inputFaults() > 0 ? Verdict.BAD_INPUT : Verdict.PASS);
    }

    static void writePage(Summary summary, Path page, Streams streams) throws IOException {
        new HtmlReport(summary).write(page);
        streams.err().println("Report: " + Words.oneLine(page.toString()));
    }
}
