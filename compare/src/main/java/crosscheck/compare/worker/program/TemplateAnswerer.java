package crosscheck.compare.worker.program;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.engines.Form;
import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.output.Phrases;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.process.Child;
import crosscheck.compare.worker.process.MeasuredRuns;
import crosscheck.compare.worker.process.Tool;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import org.apache.commons.io.function.Uncheck;

/** Runs a {@link Template} on each puzzle. The whole of its process is timed, and nothing else. */
final class TemplateAnswerer implements Answerer {
    /** A grid is looked for in so many characters at the end of the output. */
    private static final int READ_CHARACTERS = 4_000_000;

    /** A program that is told the limit keeps its own clock, and may stop this early by ours. */
    private static final double NEARLY_THE_LIMIT = 0.9;

    /** The exit status of the {@code timeout} command. */
    private static final int TIMED_OUT = 124;

    private static final String FILE = "puzzle";

    private final Template template;
    private final Terms terms;
    private final List<Form> forms;
    private final MeasuredRuns runs = new MeasuredRuns();

    TemplateAnswerer(Template template, Terms terms) {
        this.template = template;
        this.terms = terms;
        forms = template.forms();
        // The first run loads our own classes.
        runs.run(template.program().shell("exit"), none -> {}, Deadline.NEVER);
        runs.takeCost();
    }

    @Override
    public List<Reply> answer(List<Puzzle> puzzles, Duration limit) {
        Puzzle puzzle = puzzles.get(0);
        boolean knowsRules = template.has(Template.INPUT) || forms.stream().anyMatch(form -> !form.isBare());
        if (!knowsRules && !terms.rules().admit(puzzle)) {
            return List.of(Reply.UNSUPPORTED);
        }
        try {
            forms.forEach(form -> Uncheck.run(() -> write(form, puzzle)));
        } catch (BadInputException tooLarge) {
            return List.of(Reply.failed(Reply.Ending.UNSUPPORTED, String.valueOf(tooLarge.getMessage())));
        }
        boolean readsInput = forms.isEmpty() && !template.has(Template.INPUT);
        String line = readsInput ? ProgramLines.question(puzzle) + "\n" : "";
        Tool.Ran ran = runs.run(command(puzzle, limit), input -> input.write(line), terms.after(limit));
        Cost cost = runs.takeCost();
        return List.of(terms.within(limit, reply(puzzle, ran, cost, limit).withCost(cost)));
    }

    private void write(Form form, Puzzle puzzle) throws IOException {
        try (Writer out = Files.newBufferedWriter(file(form))) {
            form.write(puzzle, out);
        }
    }

    private Path file(Form form) {
        return runs.file(form.fileName(form.isBare() ? form.toString() : FILE));
    }

    /** A path that the shell could misread is passed in a variable, so that it stays text. */
    private ProcessBuilder command(Puzzle puzzle, Duration limit) {
        Map<String, String> paths = new HashMap<>();
        String line = Template.PLACEHOLDER.matcher(template.program().command()).replaceAll(found -> {
            String value = valueOf(found, puzzle, limit);
            if (Phrases.shellWord(value).equals(value)) {
                return found.group(1) + value + found.group(1);
            }
            String name = "CROSSCHECK_PATH_" + paths.size();
            paths.put(name, value);
            return File.separatorChar == '\\' ? "\"%" + name + "%\"" : "\"\\$" + name + "\"";
        });
        ProcessBuilder builder = template.program().shell(line);
        builder.environment().putAll(paths);
        return builder;
    }

    private String valueOf(MatchResult placeholder, Puzzle puzzle, Duration limit) {
        return switch (placeholder.group(2)) {
            case Template.INPUT -> requireNonNull(template.ownFiles().get(Template.key(puzzle)));
            case Template.OUTPUT -> runs.file(MeasuredRuns.ANSWER).toString();
            case Template.SEED -> Integer.toString(template.seed());
            case Template.TIMEOUT ->
                BigDecimal.valueOf(limit.toNanos(), 9).stripTrailingZeros().toPlainString();
            default ->
                file(Choice.named(placeholder.group(3), "form", Form.values())).toString();
        };
    }

    private Reply reply(Puzzle puzzle, Tool.Ran ran, Cost cost, Duration limit) {
        if (ran.wasStopped()) {
            return Reply.outOfTime(limit, Detail.NONE);
        }
        Optional<Reply> ofSat =
                forms.contains(Form.DIMACS) ? SatOutput.reply(puzzle.layout(), ran.out(), cost) : Optional.empty();
        if (ofSat.isPresent()) {
            return ofSat.get();
        }
        String out = ran.out().substring(Math.max(0, ran.out().length() - READ_CHARACTERS));
        Optional<Reply> grid = PrintedGrids.last(puzzle, out).map(last -> Reply.filled(last, cost));
        if (grid.isPresent() && grid.get().solves(puzzle)) {
            return grid.get();
        }
        // A local search may print its best grid as it gives up.
        if (ran.status() == TIMED_OUT
                || ProgramLines.GAVE_UP.matcher(out).find()
                || (template.has(Template.TIMEOUT) && cost.nanos() >= NEARLY_THE_LIMIT * limit.toNanos())) {
            return Reply.gaveUp(cost);
        }
        String last = out.strip().substring(out.strip().lastIndexOf('\n') + 1);
        if (ProgramLines.NONE.matcher(last).find()) {
            return Reply.none(cost);
        }
        return grid.orElseGet(() -> ran.status() > 0
                ? Child.death("it", ran.status(), ran.err().isEmpty() ? last : ran.err())
                : ProgramLines.notUnderstood(
                        last.isEmpty() ? ran.complaint() : last,
                        "the end of output with no full grid of "
                                + puzzle.layout().cellCount() + " cells",
                        cost));
    }

    @Override
    public boolean measuresItself() {
        return true;
    }

    /** A process keeps nothing from the one before. */
    @Override
    public boolean practise(List<Puzzle> one, Duration limit) {
        return false;
    }

    @Override
    public void reset() {}

    /** It keeps the program to the time limit itself. Writing a large export comes on top. */
    @Override
    public Duration patience(Duration limit) {
        return limit.plusMinutes(5);
    }
}
