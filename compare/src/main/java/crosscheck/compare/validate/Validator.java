package crosscheck.compare.validate;

import crosscheck.compare.engines.boards.BoardsOfClues.Improper;
import crosscheck.compare.engines.boards.Family;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.puzzles.Checklist;
import crosscheck.compare.validate.puzzles.Seeds;
import crosscheck.compare.validate.session.Sessions;
import crosscheck.compare.worker.BuiltInRules;
import crosscheck.compare.worker.Counting;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import crosscheck.compare.worker.process.Sandbox;
import crosscheck.compare.worker.program.Program;
import crosscheck.compare.worker.program.Template;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Validates solvers, each on the same puzzles. It can work on several at once. */
public final class Validator {
    private static final List<String> JVM_OPTIONS =
            List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");

    private final List<Case> own = new ArrayList<>();

    /** Puzzles with the rules that the user says the solvers are for. */
    private final List<Case> examples = new ArrayList<>();

    private final boolean anyBoard;
    private final Duration timeout;

    /**
     * @param anyBoard whether to add puzzles with no solution and with several
     * @param timeout the processor time for a small puzzle, or for one of the user's own
     */
    public Validator(boolean anyBoard, Duration timeout) {
        this.anyBoard = anyBoard;
        this.timeout = timeout;
    }

    /**
     * Adds one of the user's own puzzles to those that a pass needs.
     *
     * @throws BadInputException if it cannot be asked
     */
    public void add(Puzzle puzzle) {
        Case added = Case.of(puzzle);
        if (!added.isUnique() && !anyBoard) {
            throw new BadInputException("it has " + (added.solutions().isEmpty() ? "no solution" : "several solutions")
                    + ", so it is asked only with --any-board");
        }
        own.add(added);
    }

    /**
     * Says that the solvers are for the rules of this puzzle.
     *
     * @throws BadInputException if it has no solution
     */
    public void addRules(Puzzle puzzle) {
        Case example = Case.of(puzzle);
        if (example.solutions().isEmpty()) {
            throw new BadInputException("it has no solution, so it cannot show what its rules allow");
        }
        examples.add(example);
    }

    /** The rules of a solver that is handed only a grid. */
    public BuiltInRules builtInRules() {
        return isClassic()
                ? BuiltInRules.CLASSIC
                : new BuiltInRules(examples.get(0).solved());
    }

    private boolean isClassic() {
        return examples.stream().allMatch(one -> one.puzzle().layout().equals(Seeds.LAYOUT));
    }

    /** A worker for the solver. Each process that dies and is replaced gets a notice. */
    public Responder worker(Subject solver, Optional<Sandbox> sandbox, Consumer<String> notices) {
        // A program's command may name files by relative paths.
        boolean inScratch = !(solver instanceof Program || solver instanceof Template);
        WorkerOptions options =
                solver.runsPrograms() ? WorkerOptions.forJobs(inScratch) : new WorkerOptions(JVM_OPTIONS, inScratch);
        return new Worker(solver, terms(solver), options.in(sandbox), notices);
    }

    /** How the solver is asked. */
    public Terms terms(Subject solver) {
        return new Terms(
                solutions(solver),
                timeout,
                isClassic() ? solver.side() : builtInRules().sides().get(0),
                false,
                builtInRules());
    }

    /** How many solutions it is asked for. */
    public int solutions(Subject solver) {
        return switch (solver.counting()) {
            case NUMBER -> solver.handedLimit().orElse(Counting.MOST);
            case UNIQUENESS -> 2;
            case EXISTENCE -> 1;
            case NONE ->
                !anyBoard || solver.solvesOnly() ? 1 : solver.takesClues() ? Counting.MOST : Case.MOST_SOLUTIONS;
        };
    }

    /** Hunts for a fault in a solver that is asked through this responder, which is then closed. */
    public Result validate(Subject solver, Responder responder) throws IOException {
        try (responder) {
            return hunt(solver, responder).run(own);
        }
    }

    /** The same, with just these reproducers. */
    public Result replay(Subject solver, Responder responder, List<Reproducer> reproducers) throws IOException {
        try (responder) {
            return hunt(solver, responder).replay(reproducers);
        }
    }

    /** Whether a solver that is asked for several solutions answers with a number, and shows no grid. */
    public boolean onlyCounts(Subject solver, Responder responder) throws IOException {
        try (responder) {
            Puzzle easy = builtInRules().easy(terms(solver).side()).get(0);
            Reply reply = responder.ask(List.of(easy), timeout).get(0);
            return reply.grids().isEmpty()
                    && (reply.ending() == Ending.EXHAUSTED || reply.ending() == Ending.LIMIT_REACHED);
        }
    }

    private Hunt hunt(Subject solver, Responder responder) throws IOException {
        Checklist checklist = checklist(solver, responder);
        Sessions sessions = new Sessions(solver, responder, solutions(solver));
        List<Case> counted = sessions.solutionLimit() > 1 ? checklist.counted() : List.of();
        if (solver.counting() == Counting.NUMBER
                && solver.solvesOnly()
                && solver.handedLimit().isEmpty()) {
            int limit = CounterLimit.of(sessions, counted, timeout.multipliedBy(Hunt.LARGE_LIMIT));
            if (limit < 2 && solver instanceof Program) {
                throw new Untested("it prints 1 however many solutions there are, which may be no count", "");
            }
            sessions = new Sessions(solver, responder, Math.max(2, limit));
        }
        return new Hunt(sessions, timeout, checklist.withLarge(counted));
    }

    private Checklist checklist(Subject solver, Responder responder) throws IOException {
        List<Layout> layouts =
                examples.stream().map(one -> one.puzzle().layout()).distinct().toList();
        if (solver.solvesOnly() && layouts.size() > 1) {
            throw new BadInputException(
                    "the puzzles of --rules differ in their clues, and this solver is handed only a grid;"
                            + " name the one puzzle that it is written for, as FILE:LINE");
        }
        Set<Family> families = new LinkedHashSet<>(solver.takesClues() ? claimed(solver, responder) : List.of());
        boolean isForClassic = families.isEmpty() ? isClassic() : families.contains(new Family(Seeds.LAYOUT, ""));
        Checklist checklist = !isForClassic
                ? Checklist.EMPTY
                : solver.side() == Seeds.LAYOUT.side()
                        ? Checklist.of(category -> isAsked(category, solver))
                        : Checklist.ofSide(solver.side());
        if (!isClassic()) {
            checklist = checklist.withRulesOf(examples, improper(solver));
        }
        if (solver.takesClues()) {
            layouts.stream().map(Family::drawnOn).forEach(families::addAll);
        }
        return checklist.withKinds(List.copyOf(families), improper(solver));
    }

    private Improper improper(Subject solver) {
        return isAsked(Category.CLASH, solver)
                ? Improper.CLASHING
                : anyBoard || solver.takesClues() || solver.mayOnlyCount() ? Improper.UNSOLVABLE : Improper.NOTHING;
    }

    /** The families of which the solver says that it supports some example. */
    private List<Family> claimed(Subject solver, Responder responder) throws IOException {
        if (solver instanceof Program) {
            return List.of();
        }
        List<Family> all = Family.all();
        try {
            return responder
                    .perform(
                            () -> Family.placesOf(solver.claims()),
                            timeout.multipliedBy(Hunt.LARGE_LIMIT).plusSeconds(10))
                    .stream()
                    .mapToObj(all::get)
                    .toList();
        } catch (Worker.Ended ended) {
            throw new Untested(
                    "while we asked which boards it supports, " + ended.reply().detail(), "");
        }
    }

    private boolean isAsked(Category category, Subject solver) {
        boolean counts = solver.counting() != Counting.NONE;
        return switch (category) {
            // Only the contract of a Solver asks it to check the givens.
            case CLASH -> anyBoard && !solver.solvesOnly();
            case EMPTY -> anyBoard && !counts;
            default -> !category.isImproper() || anyBoard || counts;
        };
    }
}
