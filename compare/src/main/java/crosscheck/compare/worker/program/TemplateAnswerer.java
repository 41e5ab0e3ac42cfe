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
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;

/** Runs a {@link Template} on each puzzle. The whole of its process is timed, and nothing else. */
final class TemplateAnswerer implements Answerer {
    /** A grid is looked for in so many characters at the end of the output. */
    private static final int READ_CHARACTERS = 4_000_000;

    /** A program that is told the limit keeps its own clock, and may stop this early by ours. */
    private static final double NEARLY_THE_LIMIT = 0.9;

    /** Our launch is not timed, so it must not use up the time limit. */
    private static final Duration LAUNCH = Duration.ofMillis(10);

    /** The exit status of the {@code timeout} command. */
    private static final int TIMED_OUT = 124;

    /** From here on, an exit status tells of a signal. */
    private static final int SIGNALLED = 128;

    /** Only so many of the last lines with a word in them can say that it gave up. */
    private static final int CLOSING_LINES = 3;

    private static final Pattern WORD = Pattern.compile("\\b\\p{Alpha}{2,}\\b");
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
        Tool.Ran ran = runs.run(command(puzzle, limit), input -> input.write(line), terms.after(limit.plus(LAUNCH)));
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

    private ProcessBuilder command(Puzzle puzzle, Duration limit) {
        return template.program()
                .shell(Template.PLACEHOLDER
                        .matcher(template.program().command())
                        .replaceAll(
                                found -> Matcher.quoteReplacement(Phrases.shellWord(valueOf(found, puzzle, limit)))));
    }

    /** A file whose name the shell could misread is copied to a plain one, which stays text inside any quotes. */
    private String ownFile(Puzzle puzzle) {
        String name = requireNonNull(template.ownFiles().get(Template.key(puzzle)));
        Path copy = runs.file("own-" + new File(name).getName().replaceAll("[^\\w.-]", "_"));
        return Phrases.shellWord(name).equals(name)
                ? name
                : Uncheck.get(() -> Files.copy(Path.of(name), copy, StandardCopyOption.REPLACE_EXISTING))
                        .toString();
    }

    private String valueOf(MatchResult placeholder, Puzzle puzzle, Duration limit) {
        return switch (placeholder.group()) {
            case Template.INPUT -> ownFile(puzzle);
            case Template.OUTPUT -> runs.file(MeasuredRuns.ANSWER).toString();
            case Template.SEED -> Integer.toString(template.seed());
            case Template.TIMEOUT ->
                BigDecimal.valueOf(limit.toNanos(), 9).stripTrailingZeros().toPlainString();
            default ->
                file(Choice.named(placeholder.group(1), "form", Form.values())).toString();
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
        List<String> words = out.lines().filter(WORD.asPredicate()).toList();
        List<String> closing = words.subList(Math.max(0, words.size() - CLOSING_LINES), words.size());
        boolean isLate = template.has(Template.TIMEOUT) && cost.nanos() >= NEARLY_THE_LIMIT * limit.toNanos();
        // A local search may print its best grid as it gives up.
        if (ran.status() < SIGNALLED
                && (ran.status() == TIMED_OUT
                        || isLate
                        || closing.stream().anyMatch(ProgramLines.GAVE_UP.asPredicate()))) {
            return Reply.gaveUp(cost);
        }
        String last = out.strip().substring(out.strip().lastIndexOf('\n') + 1);
        if (ran.status() < SIGNALLED && saysNone(puzzle, out, last)) {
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

    /** Many digits may be an answer in a form that we do not know, with "conflicts: none" below it. The line must then say nothing else. */
    private static boolean saysNone(Puzzle puzzle, String out, String last) {
        Matcher none = ProgramLines.NONE.matcher(last);
        return none.find()
                && (!WORD.matcher(none.replaceFirst("")).find()
                        || out.chars().filter(Character::isDigit).count()
                                < puzzle.layout().cellCount() * 3 / 4);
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
