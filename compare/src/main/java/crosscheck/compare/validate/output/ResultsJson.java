package crosscheck.compare.validate.output;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.Mark;
import crosscheck.compare.validate.Failure;
import crosscheck.compare.validate.Reproducer;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.hints.Hint;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Results as one JSON object, which is also the file that {@code --replay} reads. */
public final class ResultsJson {
    private static final long LARGEST_FILE = 50 << 20;

    /** The failures in a file, by the name of their submission. */
    public record Saved(boolean anyBoard, Map<String, List<Reproducer>> bySubmission) {
        /** The failures of this submission, or all of them if it has none, as when its file has moved. */
        public List<Reproducer> of(String name) {
            return bySubmission.getOrDefault(
                    name,
                    bySubmission.values().stream()
                            .flatMap(List::stream)
                            .distinct()
                            .toList());
        }
    }

    private ResultsJson() {}

    static String word(Verdict verdict) {
        return verdict.word("pass", "fail");
    }

    /** The whole object. Each mark brings its own {@code submission} and its {@code failures}. */
    public static String write(List<Mark> marks, Verdict verdict, boolean anyBoard) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("verdict", word(verdict))
                .put("anyBoard", anyBoard);
        ArrayNode failures = json.putArray("failures");
        ArrayNode submissions = json.putArray("submissions");
        for (Mark mark : marks) {
            mark.json().path("failures").forEach(failures::add);
            submissions.add(mark.json().get("submission"));
        }
        return json.toPrettyString() + "\n";
    }

    static ObjectNode of(Narrative told) {
        ObjectNode json = submission(
                told.name(), word(told.result().verdict()), told.solver().entry(), told.result());
        ArrayNode failures = json.putArray("failures");
        told.result().failures().forEach(failure -> describe(told, failure, failures.addObject()));
        return json;
    }

    static ObjectNode untested(String name, String why) {
        return submission(name, Mark.UNTESTED, "", new Result(0, 0, List.of(), List.of(), List.of(why), false, ""));
    }

    private static ObjectNode submission(String name, String verdict, String entry, Result result) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        ObjectNode submission = json.putObject("submission")
                .put("name", name)
                .put("verdict", verdict)
                .put("entry", entry)
                .put("puzzles", result.puzzles())
                .put("right", result.right());
        result.slow().forEach(submission.putArray("slow")::add);
        result.doubts().forEach(submission.putArray("unknown")::add);
        return json;
    }

    private static void describe(Narrative told, Failure failure, ObjectNode json) {
        Case last = failure.reproducer().last();
        json.put("submission", told.name())
                .put("kind", failure.fault().kind().toString())
                .put("puzzle", last.text())
                .put("hint", failure.hint().map(Hint::toString).orElse(""))
                .put("message", failure.fault().message())
                .put("place", told.place(failure.fault()).orElse(null))
                .put("expected", last.solutions().isEmpty() ? null : line(last, last.solution()))
                .put("got", failure.fault().got().map(got -> line(last, got)).orElse(null))
                .put("runs", failure.reproducer().runs());
        failure.reproducer().before().stream().map(Case::text).forEach(json.putArray("before")::add);
    }

    private static String line(Case asked, Grid grid) {
        return Alphabet.standard(asked.puzzle().layout().side()).line(grid);
    }

    public static Saved read(Path file) throws IOException {
        if (Files.isDirectory(file) || Files.size(file) > LARGEST_FILE) {
            throw notSaved(file);
        }
        try {
            JsonNode json = JsonMapper.shared().readTree(Files.readAllBytes(file));
            Map<String, List<Reproducer>> saved = new LinkedHashMap<>();
            for (JsonNode failure : json.required("failures")) {
                List<Case> sequence = Stream.concat(
                                failure.path("before").valueStream(), Stream.of(failure.required("puzzle")))
                        .map(puzzle -> puzzle(puzzle.stringValue(""), file))
                        .toList();
                saved.computeIfAbsent(failure.path("submission").asString(""), name -> new ArrayList<>())
                        .add(new Reproducer(
                                sequence, Math.max(1, failure.path("runs").asInt(1))));
            }
            if (saved.isEmpty()) {
                throw new BadInputException(file + " holds no failure to replay");
            }
            return new Saved(json.path("anyBoard").asBoolean(false), saved);
        } catch (JacksonException e) {
            throw notSaved(file);
        }
    }

    private static Case puzzle(String text, Path file) {
        try {
            return Case.of(
                    PuzzleJson.read(text.matches("[.1-9]{81}") ? "{\"size\": 9, \"givens\": \"" + text + "\"}" : text));
        } catch (BadInputException e) {
            throw new BadInputException(file + " holds a bad puzzle: " + e.getMessage());
        }
    }

    private static BadInputException notSaved(Path file) {
        return new BadInputException(
                file + " was not written by validate --save or --json; for a file of puzzles, use --puzzles");
    }
}
