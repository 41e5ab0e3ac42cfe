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
import java.util.function.Function;

/** The summary's table in a form for a paper, or for a spreadsheet. Users' names stay text in each. */
public enum PaperTable {
    MARKDOWN,
    LATEX,
    CSV;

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

    /** It needs no package. */
    private static String latex(TextTable table) {
        Function<List<String>, String> row = cells -> cells.stream()
                .map(cell -> cell.codePoints().mapToObj(PaperTable::latex).collect(joining()))
                .map(cell -> cell.replaceFirst("(?<=\\d) us\\b", " \\$\\\\mu\\$s"))
                .collect(joining(" & ", "", " \\\\\n"));
        return "\\begin{tabular}{" + "l".repeat(table.wordColumns())
                + "r".repeat(table.headings().size() - table.wordColumns()) + "}\n\\hline\n"
                + row.apply(table.headings()) + "\\hline\n"
                + table.body().stream().map(row).collect(joining()) + "\\hline\n\\end{tabular}\n";
    }

    /** Braces keep a bracket or a star from joining the row before, and dashes from joining each other. */
    private static String latex(int character) {
        String text = Character.toString(character);
        return switch (character) {
            case '\\' -> "\\textbackslash{}";
            case '^' -> "\\textasciicircum{}";
            case '~' -> "\\textasciitilde{}";
            case '"' -> "''";
            case '<', '>', '|' -> "$" + text + "$";
            case '[', ']', '*', '-' -> "{" + text + "}";
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + text;
            default -> text;
        };
    }

    /** The figures of the JSON, as plain numbers, with a row for each group and engine. */
    private static String csv(Summary summary) {
        StringWriter text = new StringWriter();
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .bufferSize(0)
                .build(text);
        List<String> headings = new ArrayList<>(List.of("group", "puzzles"));
        headings.addAll(JsonReport.figures(summary.engines().get(0)).propertyNames());
        csv.writeRecord(headings);
        for (Section section : summary.groupsAndOverall()) {
            for (Figures figures : section.engines()) {
                List<String> row = new ArrayList<>(List.of(section.title(), Integer.toString(section.puzzles())));
                JsonReport.figures(figures).forEach(value -> row.add(value.isNull() ? "" : value.asString()));
                csv.writeRecord(row.stream().map(Phrases::spreadsheetCell).toList());
            }
        }
        return text.toString();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
