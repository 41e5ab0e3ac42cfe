package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.JsonNodeFactory;

/** The lines of a program that speaks JSON: any puzzle and a limit in; solutions or a count, and perhaps its time, out. */
final class JsonLines {
    private JsonLines() {}

    static String question(Puzzle puzzle, int limit, @Nullable Integer seed) {
        return "{\"puzzle\":" + PuzzleJson.write(puzzle) + ",\"limit\":" + limit
                + (seed == null ? "" : ",\"seed\":" + seed) + "}";
    }

    static Reply reply(Puzzle puzzle, int limit, String line, Cost measured) {
        JsonNode json;
        try {
            json = JsonMapper.shared().readTree(line);
        } catch (JacksonException e) {
            json = JsonNodeFactory.instance.missingNode();
        }
        if (json.path("unsupported").asBoolean(false)) {
            return Reply.UNSUPPORTED;
        }
        if (json.path("gaveUp").asBoolean(false)) {
            return Reply.gaveUp(measured);
        }
        if (json.path("seconds").asDouble(0) < 0) {
            return ProgramLines.notUnderstood(line, "a time below 0", measured);
        }
        Cost cost = json.path("seconds").isNumber()
                ? Cost.ofSeconds(json.get("seconds").asDouble())
                : measured;
        List<Optional<Grid>> grids = json.path("solutions")
                .valueStream()
                .map(solution -> grid(puzzle.layout(), solution))
                .toList();
        if (json.path("solutions").isArray() && grids.stream().allMatch(Optional::isPresent)) {
            return new Reply(
                    grids.size() < limit ? Ending.EXHAUSTED : Ending.LIMIT_REACHED,
                    grids.stream().flatMap(Optional::stream).toList(),
                    cost,
                    Detail.NONE);
        }
        // Where one solution is wanted, it must be shown.
        return limit > 1
                        && json.path("count").isIntegralNumber()
                        && json.get("count").canConvertToLong()
                        && !json.has("solutions")
                ? Reply.counted(json.get("count").asLong(), limit, cost)
                : ProgramLines.notUnderstood(
                        line,
                        "no JSON object with \"solutions\" of "
                                + puzzle.layout().cellCount() + " cells each" + (limit > 1 ? ", or a \"count\"" : ""),
                        measured);
    }

    /** A line of digits, or an array of numbers or of rows. */
    private static Optional<Grid> grid(Layout layout, JsonNode solution) {
        return ProgramLines.grids(layout, ProgramLines.fields(solution.toString())).stream()
                .findFirst();
    }
}
