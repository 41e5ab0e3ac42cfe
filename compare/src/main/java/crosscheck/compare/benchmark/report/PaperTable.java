package crosscheck.compare.benchmark.report;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.benchmark.stats.Figures;
import crosscheck.compare.benchmark.stats.Section;
import crosscheck.compare.benchmark.stats.Summary;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.TextTable;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The summary's table in a form for a paper, or for a spreadsheet. Users' names stay text in each. */
public enum PaperTable {
    MARKDOWN,
    LATEX,
    CSV;

    private static final Pattern LATEX_SPECIAL = Pattern.compile("[#$%&_{}\\\\^~<>|\\[\\]*\"-]");
    private static final Map<String, String> LATEX_NAMES = Map.of(
            "\\",
            "\\textbackslash{}",
            "^",
            "\\textasciicircum{}",
            "~",
            "\\textasciitilde{}",
            "<",
            "$<$",
            ">",
            "$>$",
            "|",
            "$|$",
            "\"",
            "''");

    public String of(Summary summary) {
        return switch (this) {
            case MARKDOWN -> markdown(FigureTables.main(summary));
            case LATEX -> latex(FigureTables.main(summary));
            case CSV -> csv(summary);
        };
    }

    /** What a reader must know that the table does not say, a sentence to a line. */
    public List<String> caption(Summary summary) {
        List<String> lines = new ArrayList<>(List.of(summary.word() + ": " + Findings.headline(summary)));
        if (this != CSV) {
            lines.add(FigureTables.mainNote(summary));
        }
        lines.addAll(Findings.methods(summary));
        lines.addAll(summary.caveats());
        lines.addAll(Findings.notes(summary));
        return lines;
    }

    private static String markdown(TextTable table) {
        Function<List<String>, String> row = cells -> cells.stream()
                .map(cell -> cell.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0"))
                .collect(joining(" | ", "| ", " |\n"));
        return row.apply(table.headings())
                + "|" + "---|".repeat(table.wordColumns())
                + "--:|".repeat(table.headings().size() - table.wordColumns()) + "\n"
                + table.body().stream().map(row).collect(joining());
    }

    /** It needs no package. Braces keep a bracket or a star from joining the row before, and dashes from joining each other. */
    private static String latex(TextTable table) {
        Function<List<String>, String> row = cells -> cells.stream()
                .map(cell -> LATEX_SPECIAL
                        .matcher(cell)
                        .replaceAll(special -> Matcher.quoteReplacement(LATEX_NAMES.getOrDefault(
                                special.group(),
                                "[]*-".contains(special.group())
                                        ? "{" + special.group() + "}"
                                        : "\\" + special.group()))))
                .map(cell -> cell.replaceFirst("(?<=\\d) us\\b", " \\$\\\\mu\\$s"))
                .collect(joining(" & ", "", " \\\\\n"));
        return "\\begin{tabular}{" + "l".repeat(table.wordColumns())
                + "r".repeat(table.headings().size() - table.wordColumns()) + "}\n\\hline\n"
                + row.apply(table.headings()) + "\\hline\n"
                + table.body().stream().map(row).collect(joining()) + "\\hline\n\\end{tabular}\n";
    }

    /** The figures of the JSON, as plain numbers, with a row for each group and engine. */
    private static String csv(Summary summary) {
        StringWriter text = new StringWriter();
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text);
        Section overall = summary.overall();
        csv.writeRecord(Stream.concat(
                        Stream.of("group", "puzzles"),
                        JsonReport.figures(overall.engines().get(0)).propertyNames().stream())
                .toList());
        for (Section section :
                Stream.concat(summary.groups().stream(), Stream.of(overall)).toList()) {
            for (Figures figures : section.engines()) {
                csv.writeRecord(Stream.concat(
                                Stream.of(section.title(), Integer.toString(section.puzzles())),
                                JsonReport.figures(figures)
                                        .valueStream()
                                        .map(value -> value.isNull() ? "" : value.asString()))
                        .map(Phrases::spreadsheetCell)
                        .toList());
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
