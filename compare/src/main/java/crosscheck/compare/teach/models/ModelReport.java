package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Table;
import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.Drawing;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The result of checking a model, written for a student and for a grading script. */
public record ModelReport(Verdict verdict, String text, String json) implements Serializable {
    static ModelReport of(ModelCheck check) {
        return new ModelReport(check.verdict(), text(check), json(check));
    }

    private static String text(ModelCheck check) {
        return "Verdict: " + check.word() + ", for the " + check.layout() + " rules.\n"
                + half("Does it accept only valid grids?", check.onlyValid(), check.layout())
                + half("Does it accept every valid grid?", check.allValid(), check.layout())
                + check.strength().map(ModelReport::strength).orElse("");
    }

    private static String half(String question, Finding finding, Layout layout) {
        String answer =
                switch (finding.status()) {
                    case PROVED -> "Yes, proved.";
                    case SAMPLED -> "Yes, in a sample.";
                    case REFUTED -> "No.";
                    case UNKNOWN -> "Unknown.";
                };
        String drawing = finding.witness()
                .map(grid -> Drawing.lines(layout, grid, Alphabet.standard(layout.side())))
                .map(lines -> "\n" + String.join("\n", lines).indent(2))
                .orElse("");
        return "\n" + question + " " + answer + "\n" + finding.reason() + "\n" + drawing;
    }

    private static String strength(Strength strength) {
        Table table = new Table(1, List.of("level", "candidates left"));
        strength.levels().forEach(rival -> table.add(row(rival.level().toString(), rival.candidatesLeft())));
        table.add(row("this model", strength.candidatesLeft()));
        String answer = strength.matches()
                .map(rival ->
                        (rival.candidatesLeft() == strength.candidatesLeft() ? "Like " : "Beyond ") + rival.level())
                .orElse("It keeps some candidates that even forward-checking removes");
        return "\nHow strongly does it propagate? " + answer + ", on " + Strength.PUZZLES + " random puzzles.\n\n"
                + table.toString().indent(2);
    }

    private static List<String> row(String name, double candidates) {
        return List.of(name, String.format(Locale.ROOT, "%,.1f", candidates));
    }

    private static String json(ModelCheck check) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("verdict", check.word())
                .put("witness", line(check.witness(), check.layout()))
                .put("gridsSampled", check.gridsSampled());
        describe(check.onlyValid(), check.layout(), json.putObject("acceptsOnlyValid"));
        describe(check.allValid(), check.layout(), json.putObject("acceptsAllValid"));
        json.putNull("propagation");
        check.strength().ifPresent(strength -> json.putObject("propagation")
                .put(
                        "level",
                        strength.matches()
                                .map(rival -> rival.level().toString())
                                .orElse(null))
                .put("candidatesLeft", strength.candidatesLeft()));
        return json.toPrettyString() + "\n";
    }

    private static void describe(Finding finding, Layout layout, ObjectNode json) {
        Status status = finding.status();
        json.put("status", status.name().toLowerCase(Locale.ROOT))
                .put("reason", finding.reason())
                .put("witness", line(finding.witness(), layout));
    }

    private static @Nullable String line(Optional<Grid> grid, Layout layout) {
        return grid.map(Alphabet.standard(layout.side())::line).orElse(null);
    }
}
