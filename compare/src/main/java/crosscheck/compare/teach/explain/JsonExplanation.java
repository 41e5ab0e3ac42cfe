package crosscheck.compare.teach.explain;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.format.Entry;
import java.util.Arrays;
import java.util.Locale;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps and the diagnosis as JSON, for programs and for the page's scripts. */
public final class JsonExplanation {
    private JsonExplanation() {}

    public static ObjectNode of(Walkthrough walkthrough, Diagnosis diagnosis) {
        Entry.Valid entry = walkthrough.entry();
        Layout layout = entry.puzzle().layout();
        ObjectNode json = JsonMapper.shared()
                .createObjectNode()
                .put("engine", walkthrough.solver())
                .put("puzzle", entry.alphabet().line(entry.puzzle().givens()))
                .put("cut", walkthrough.cut());
        layout.sentences().forEach(json.putArray("rules")::add);
        ArrayNode steps = json.putArray("steps");
        walkthrough.steps().forEach(step -> write(step, layout, steps.addObject()));
        ObjectNode found = json.putObject("diagnosis")
                .put("kind", diagnosis.kind().name().toLowerCase(Locale.ROOT))
                .put("settled", diagnosis.settled())
                .put("text", diagnosis.text(entry));
        diagnosis.solutions().stream().map(entry.alphabet()::line).forEach(found.putArray("solutions")::add);
        diagnosis.cells().stream().map(layout::cellName).forEach(found.putArray("cells")::add);
        diagnosis.clues().stream().map(clue -> clue.label(layout)).forEach(found.putArray("clues")::add);
        return json;
    }

    private static void write(Step step, Layout layout, ObjectNode json) {
        json.put("kind", step.kind().toString());
        if (step.cell() != Step.NO_CELL) {
            json.put("cell", layout.cellName(step.cell()));
        }
        if (step.digit() != 0) {
            json.put("digit", step.digit());
        }
        json.put("text", step.text());
        step.causes().forEach(cause -> json.withArrayProperty("rules").add(cause.label()));
        step.marked().forEach(cell -> json.withArrayProperty("marked").add(layout.cellName(cell)));
        for (Step.Removal removal : step.removals()) {
            ObjectNode item = json.withArrayProperty("removals")
                    .addObject()
                    .put("cell", layout.cellName(removal.cell()))
                    .put("rule", removal.cause().label());
            Arrays.stream(Digits.toArray(removal.digits())).forEach(item.putArray("digits")::add);
        }
    }
}
