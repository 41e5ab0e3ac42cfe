package crosscheck.compare.cli;

import crosscheck.compare.report.HtmlReport;
import crosscheck.compare.report.JsonReport;
import crosscheck.compare.report.TextReport;
import crosscheck.compare.stats.Summary;
import crosscheck.compare.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How {@code compare} and {@code report} end. */
final class SummaryOutput {
    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    /** Prints the summary, writes its page if there is a place for one, and returns the exit status. */
    int show(Summary summary, @Nullable Path page, Streams streams) throws IOException {
        if (page != null) {
            new HtmlReport(summary).write(page);
        }
        int status =
                switch (summary.verdict()) {
                    case DISAGREE -> ExitStatus.WRONG;
                    case INCOMPLETE -> summary.inputFaults() > 0 ? ExitStatus.BAD_INPUT : ExitStatus.INCOMPLETE;
                    case AGREE -> summary.inputFaults() > 0 ? ExitStatus.BAD_INPUT : ExitStatus.OK;
                };
        streams.print(json ? JsonReport.of(summary) : TextReport.of(summary, streams.terminal()));
        if (page != null) {
            streams.err().println("Report: " + Words.oneLine(page.toString()));
        }
        return status;
    }
}
