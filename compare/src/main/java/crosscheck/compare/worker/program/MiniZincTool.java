package crosscheck.compare.worker.program;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.compare.worker.process.Tool;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Tally;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The user's {@code minizinc}. A model goes to its standard input. A mistake in it is a {@link CompileException}.
 *
 * @param name what messages call the model
 */
public record MiniZincTool(String name, List<String> options, Tool.Runner runner) {
    /** The array in which a model has its cells, in reading order. */
    public static final String CELLS = "crosscheck_cells";

    private static final Duration COMPILING = Duration.ofMinutes(1);

    public MiniZincTool(String name, List<String> options) {
        this(name, options, Tool::run);
    }

    /** The item that declares {@link #CELLS} as this expression, and as the only output. */
    public static String declaringCells(int count, String expression) {
        return "array[1.." + count + "] of var int: " + CELLS + " :: add_to_output = " + expression + ";\n";
    }

    public JsonNode interfaceOf(String model) {
        return messages(run(model, ProcessorClock.after(COMPILING), List.of("--model-interface-only"))).stream()
                .filter(message -> message.has("input"))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "minizinc gave no interface for " + name + "; it must be version 2.6 or later"));
    }

    /**
     * The model in FlatZinc's own constraints, each with the place that it came from. It is compiled for the solver that has
     * no library, since MiniZinc 2.9 compiles only for one that is named. The listener hears the first warning.
     */
    public String flatten(String model, Consumer<String> warned) {
        Tool.Ran ran = run(
                model,
                Deadline.NEVER,
                List.of(
                        "-c",
                        "--solver",
                        "org.minizinc.mzn-fzn",
                        "--keep-paths",
                        "--output-paths-to-stdout",
                        "--no-output-ozn",
                        "--output-fzn-to-stdout"));
        messages(ran).stream()
                .filter(message -> message.path("type").asString("").equals("warning"))
                .findFirst()
                .ifPresent(warning -> warned.accept(place(warning.at("/stack/0/location")) + ": "
                        + warning.path("message").asString("").replaceAll("\\s+", " ")));
        return ran.out().lines().filter(line -> !line.startsWith("{")).collect(joining("\n"));
    }

    /**
     * The search of a model that declares {@link #CELLS}. A solver counts a grid again for other values of other variables,
     * so where that uses up its limit, it is asked again with the grids so far forbidden.
     */
    public Search search(String model, Layout layout) {
        return search(model, layout, statistics -> {});
    }

    /** The same, and the listener hears the statistics of the compiler and the solver. */
    Search search(String model, Layout layout, Consumer<JsonNode> statistics) {
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            Set<JsonNode> seen = new LinkedHashSet<>();
            for (boolean isComplete = false; !isComplete && !tally.stopped(); ) {
                int before = seen.size();
                for (JsonNode message : solve(model + forbidding(seen), limit - before, deadline)) {
                    JsonNode cells = message.at("/output/json/" + CELLS);
                    if (cells.isArray() && seen.add(cells)) {
                        tally.solution(() -> Grid.of(
                                cells.size(),
                                cell -> Digits.orBlank(cells.path(cell).asLong(0), layout.side())));
                    }
                    isComplete |= message.path("status").asString("").matches("ALL_SOLUTIONS|UNSATISFIABLE");
                    statistics.accept(message.path("statistics"));
                    tally.add(
                            message.at("/statistics/nodes").asLong(0),
                            message.at("/statistics/failures").asLong(0));
                }
                if (!isComplete && (seen.size() == before || deadline.hasPassed())) {
                    tally.outOfTime();
                }
            }
            return tally.outcome();
        };
    }

    private static String forbidding(Set<JsonNode> grids) {
        return grids.stream()
                .map(grid -> "constraint exists(k in index_set(" + CELLS + "))(" + CELLS + "[k] != " + grid + "[k]);\n")
                .collect(joining());
    }

    private List<JsonNode> solve(String model, long solutions, Deadline deadline) {
        List<String> arguments = new ArrayList<>(List.of("--output-mode", "json", "--statistics"));
        if (solutions > 1) {
            arguments.addAll(List.of("--num-solutions", Long.toString(Math.min(Integer.MAX_VALUE, solutions))));
        }
        return messages(run(model, deadline, arguments));
    }

    private Tool.Ran run(String model, Deadline deadline, List<String> arguments) {
        return runner.run(
                new ProcessBuilder(
                        Stream.of(List.of("minizinc", "--json-stream", "--input-from-stdin"), options, arguments)
                                .flatMap(List::stream)
                                .toList()),
                input -> input.write(model),
                deadline);
    }

    private String place(JsonNode location) {
        return location.path("filename").asString("stdin").replaceFirst(".*stdin$", Matcher.quoteReplacement(name))
                + ":" + location.path("firstLine").asInt(1);
    }

    private List<JsonNode> messages(Tool.Ran ran) {
        List<JsonNode> messages = ran.out()
                .lines()
                .filter(line -> line.startsWith("{") && line.endsWith("}") && !line.startsWith("{\"type\": \"paths\""))
                .map(JsonMapper.shared()::readTree)
                .toList();
        for (JsonNode message : messages) {
            if (message.path("type").asString("").equals("error") && !ran.wasStopped()) {
                throw new CompileException(place(message.path("location")) + ": "
                        + message.path("what").asString("error") + ": "
                        + message.path("message").asString("") + "\n");
            }
        }
        if (ran.status() != 0 && !ran.wasStopped()) {
            throw new CompileException(name + ": minizinc failed: " + ran.complaint() + "\n");
        }
        return messages;
    }
}
