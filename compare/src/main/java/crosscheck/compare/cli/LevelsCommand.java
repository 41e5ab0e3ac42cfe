package crosscheck.compare.cli;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.output.TextTable;
import crosscheck.compare.teach.levels.LevelScore;
import crosscheck.compare.teach.reading.ModelSubject;
import crosscheck.compare.teach.reading.ModelWorker;
import crosscheck.cp.choco.Level;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "levels",
        description = "Count the puzzles that each level of propagation solves with no search.",
        footer = {
            "%nExamples:",
            "  crosscheck levels suite:classic",
            "  crosscheck levels puzzles.txt --levels bounds,domain --list domain",
            "  crosscheck levels suite:classic --model MyModel.java"
        })
final class LevelsCommand implements Callable<Verdict> {
    /** The levels work through this many puzzles side by side, each on a core of its own. */
    private static final int BATCH = 1000;

    private static final int UNKNOWN_TOTAL = -1;

    private final Streams streams;

    @Parameters(paramLabel = "INPUT", arity = "1..*", description = Inputs.DESCRIPTION)
    private List<String> names = List.of();

    @Option(
            names = "--levels",
            paramLabel = "L",
            split = ",",
            description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    private List<Level> levels = List.of(Level.values());

    @Option(names = "--json", description = "Print the result as one JSON object.")
    private boolean json;

    @Option(
            names = "--list",
            paramLabel = "L",
            description =
                    "Print, in place of the table, the puzzles that this level, or 'model', solves and the one before it does not.")
    private @Nullable String listed;

    @Mixin
    private ModelOption modelOption;

    @Mixin
    private Inputs inputs;

    private final List<Entry.Valid> batch = new ArrayList<>();
    private long puzzles;
    private boolean invalid;

    LevelsCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Verdict call() throws IOException, InterruptedException {
        List<LevelScore> scores =
                new ArrayList<>(levels.stream().distinct().map(LevelScore::new).toList());
        Optional<ModelSubject> model = modelOption.model();
        try (ModelWorker worker = model.map(ModelWorker::new).orElse(null)) {
            model.ifPresent(subject -> scores.add(new LevelScore(subject, requireNonNull(worker))));
            return score(listed == null ? scores : listedAndBefore(scores));
        }
    }

    private List<LevelScore> listedAndBefore(List<LevelScore> scores) {
        List<String> all = scores.stream().map(LevelScore::name).toList();
        int at = all.indexOf(listed);
        if (at < 0 || json) {
            throw new BadInputException(
                    json
                            ? "--list prints puzzles, so it cannot take --json"
                            : "--list takes one of " + Phrases.listed(all) + ", not '" + listed + "'");
        }
        return scores.subList(Math.max(0, at - 1), at + 1);
    }

    private Verdict score(List<LevelScore> scores) throws IOException, InterruptedException {
        try (Complaints complaints = new Complaints(streams);
                ProgressDisplay progress = new ProgressDisplay(streams, UNKNOWN_TOTAL)) {
            inputs.forEach(names, streams, entry -> {
                take(entry, scores, complaints);
                progress.show(puzzles, "puzzles");
            });
            scoreBatch(scores);
        }
        if (puzzles > 0 && listed == null) {
            streams.print(json ? json(scores) : table(scores));
        }
        return invalid ? Verdict.BAD_INPUT : Verdict.PASS;
    }

    private void take(Entry entry, List<LevelScore> scores, Complaints complaints) throws IOException {
        if (entry instanceof Entry.Valid valid) {
            batch.add(valid);
        } else {
            invalid = true;
            complaints.accept(((Entry.Invalid) entry).message());
        }
        if (batch.size() == BATCH) {
            scoreBatch(scores);
        }
    }

    private void scoreBatch(List<LevelScore> scores) throws IOException {
        List<Puzzle> all = batch.stream().map(Entry.Valid::puzzle).toList();
        scores.parallelStream().forEach(score -> score.add(all));
        for (int i = 0; listed != null && i < all.size(); i++) {
            if (scores.get(scores.size() - 1).solves(i)
                    && (scores.size() == 1 || !scores.get(0).solves(i))) {
                streams.out().write(PuzzleJson.write(batch.get(i)) + "\n");
            }
        }
        puzzles += batch.size();
        batch.clear();
    }

    private String table(List<LevelScore> scores) {
        TextTable table = new TextTable(1, List.of("level", "solved", "share", "refuted", "candidates left"));
        for (LevelScore score : scores) {
            table.add(List.of(
                    score.name(),
                    Numbers.whole(score.solved()),
                    String.format(Locale.ROOT, "%.1f%%", 100.0 * score.solved() / puzzles),
                    Numbers.whole(score.refuted()),
                    String.format(Locale.ROOT, "%,.1f", candidatesLeft(score))));
        }
        return Numbers.count(puzzles, "puzzle") + ", with propagation alone:\n\n" + table
                + "\nRefuted: shown to have no solution. Candidates left: in open cells, per puzzle.\n";
    }

    private String json(List<LevelScore> scores) {
        ObjectNode result = JsonMapper.shared().createObjectNode().put("puzzles", puzzles);
        ArrayNode rows = result.putArray("levels");
        for (LevelScore score : scores) {
            rows.addObject()
                    .put("name", score.name())
                    .put("solved", score.solved())
                    .put("refuted", score.refuted())
                    .put("candidatesLeft", candidatesLeft(score));
        }
        return result.toPrettyString() + "\n";
    }

    private double candidatesLeft(LevelScore score) {
        return (double) score.openCandidates() / puzzles;
    }
}
