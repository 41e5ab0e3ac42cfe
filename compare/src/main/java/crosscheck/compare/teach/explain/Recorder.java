package crosscheck.compare.teach.explain;

import crosscheck.compare.teach.explain.Step.Cause;
import crosscheck.compare.teach.explain.Step.Kind;
import crosscheck.compare.teach.explain.Step.Removal;
import crosscheck.cp.watch.ModelListener;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener.Inference;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.implied.Peers;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Turns a solver's events into steps. A run of removals with one cause becomes one step. */
final class Recorder implements ModelListener {
    /** Some steps, and whether the search was stopped at the limit on them. */
    record Recording(List<Step> steps, boolean cut) implements Serializable {}

    /** Unwinds the solver when there is no room for another step. */
    private static final class Full extends RuntimeException {}

    private final Peers peers;
    private final Sentences sentences;
    private final boolean keepsTables;
    private final int mostSteps;
    private final List<Step> steps = new ArrayList<>();
    private final List<Removal> run = new ArrayList<>();

    /** The rule behind the run's first removal, unless that was something else. */
    private @Nullable Rule runRule;

    /** The candidates before each guess on trial, latest first. */
    private final Deque<long[]> beforeGuesses = new ArrayDeque<>();

    /** The candidates as the events have left them, not counting the current run. */
    private long[] candidates;

    /** An engine that keeps tables of used digits reports no removals. */
    Recorder(Puzzle puzzle, Alphabet alphabet, boolean keepsTables, int mostSteps) {
        this.keepsTables = keepsTables;
        this.mostSteps = mostSteps;
        peers = new Peers(puzzle.layout());
        sentences = new Sentences(puzzle, alphabet, peers);
        candidates = puzzle.candidates();
    }

    /** Runs a search that reports to this recorder. {@code whose} names what has no solution if it finds none. */
    Recording watch(Search search, String whose) {
        try {
            if (search.run(1, Deadline.NEVER, Search.DISCARD).solutions() == 0) {
                endRun();
                add(Step.of(Kind.NO_SOLUTION, sentences.noSolution(!steps.isEmpty(), whose)));
            }
            return new Recording(List.copyOf(steps), false);
        } catch (Full e) {
            return new Recording(List.copyOf(steps), true);
        }
    }

    @Override
    public void recorded() {
        add(Step.of(Kind.RECORD, sentences.recorded()));
    }

    @Override
    public void placed(int cell, int digit) {
        endRun();
        add(Step.of(
                Kind.PLACE,
                cell,
                digit,
                keepsTables ? sentences.fits(cell, digit) : sentences.tried(cell, digit, candidates[cell])));
        beforeGuesses.push(candidates.clone());
        candidates[cell] = Digits.of(digit);
    }

    @Override
    public void assumed(String guess) {
        endRun();
        add(Step.of(Kind.ASSUME, new Cause(guess, List.of()), List.of(), List.of(), "Guess that " + guess + "."));
        beforeGuesses.push(candidates.clone());
    }

    @Override
    public void removed(int cell, long digits, Inference inference, Rule rule) {
        extendRun(new Removal(cell, digits, inference, Cause.of(rule)), rule);
    }

    @Override
    public void removed(int cell, long digits, String cause, List<Integer> cells) {
        extendRun(new Removal(cell, digits, Inference.PROPAGATOR, new Cause(cause, cells)), null);
    }

    private void extendRun(Removal removal, @Nullable Rule rule) {
        if (!run.isEmpty() && !haveOneCause(run.get(0), removal, Objects.equals(rule, runRule))) {
            endRun();
        }
        runRule = run.isEmpty() ? rule : runRule;
        run.add(removal);
    }

    private boolean haveOneCause(Removal first, Removal next, boolean sameRule) {
        return first.inference() == next.inference()
                && switch (first.inference()) {
                    case TAKEN -> first.digits() == next.digits() && holder(first) == holder(next);
                    case ONLY_PLACE -> false;
                    case LOCKED ->
                        sameRule
                                && first.digits() == next.digits()
                                && peers.allDiffer(first.cause().cells());
                    case SUM, UNSUPPORTED, PROPAGATOR ->
                        sameRule && first.cause().equals(next.cause());
                };
    }

    /** The rule's cell that has taken the digit. If two have it alone, the one that the last step was about. */
    private int holder(Removal removal) {
        int latest = steps.get(steps.size() - 1).cell();
        return removal.cause().cells().stream()
                .filter(cell -> cell != removal.cell() && candidates[cell] == removal.digits())
                .min(Comparator.comparing(cell -> cell != latest))
                .orElse(Step.NO_CELL);
    }

    private void endRun() {
        List<Removal> removals = List.copyOf(run);
        run.clear();
        if (runRule instanceof Rule.Differ differ
                && removals.stream().allMatch(removal -> removal.inference() == Inference.PROPAGATOR)) {
            removals = byHallSets(removals, differ);
        }
        if (removals.isEmpty()) {
            return;
        }
        Removal first = removals.get(0);
        int cell =
                switch (first.inference()) {
                    case TAKEN -> holder(first);
                    case ONLY_PLACE -> first.cell();
                    default -> Step.NO_CELL;
                };
        removals.forEach(removal -> candidates[removal.cell()] &= ~removal.digits());
        add(new Step(
                Kind.REMOVE,
                cell,
                cell == Step.NO_CELL ? 0 : Digits.smallest(candidates[cell]),
                removals.stream().map(Removal::cause).distinct().toList(),
                List.of(),
                removals,
                runRule == null
                        ? sentences.removed(removals, candidates)
                        : sentences.removed(removals, runRule, cell, candidates)));
    }

    /** Makes a step of each Hall set behind an all-different's removals, the smallest first. Returns those that have none. */
    private List<Removal> byHallSets(List<Removal> removals, Rule.Differ rule) {
        List<Integer> set = removals.stream()
                .flatMap(removal -> Arrays.stream(Digits.toArray(removal.digits()))
                        .mapToObj(digit -> HallSets.keeping(digit, removal.cell(), rule.cells(), candidates)))
                .filter(cells -> !cells.isEmpty())
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
        if (set.isEmpty()) {
            return removals;
        }
        long held = HallSets.digits(set, candidates);
        ToLongFunction<Removal> explained = removal -> set.contains(removal.cell()) ? 0 : held;
        List<Removal> now = parts(removals, explained);
        now.forEach(removal -> candidates[removal.cell()] &= ~removal.digits());
        add(Step.of(Kind.REMOVE, Cause.of(rule), set, now, sentences.removedByHallSet(now, set, candidates)));
        return byHallSets(parts(removals, removal -> ~explained.applyAsLong(removal)), rule);
    }

    private static List<Removal> parts(List<Removal> removals, ToLongFunction<Removal> wanted) {
        return removals.stream()
                .map(removal -> new Removal(
                        removal.cell(),
                        removal.digits() & wanted.applyAsLong(removal),
                        removal.inference(),
                        removal.cause()))
                .filter(removal -> removal.digits() != 0)
                .toList();
    }

    @Override
    public void deadEnd(int cell) {
        endRun();
        boolean triedSome = steps.get(steps.size() - 1).kind() == Kind.ERASE;
        add(Step.of(Kind.DEAD_END, cell, 0, sentences.deadEnd(cell, keepsTables, triedSome)));
    }

    @Override
    public void broken(Rule rule) {
        endRun();
        List<Integer> overfull = rule instanceof Rule.Differ ? HallSets.overfull(rule.cells(), candidates) : List.of();
        add(Step.of(Kind.DEAD_END, Cause.of(rule), overfull, List.of(), sentences.broken(rule, overfull, candidates)));
    }

    @Override
    public void broken(String cause, List<Integer> cells) {
        endRun();
        String text = "Dead end: " + cause + " can no longer hold.";
        add(Step.of(Kind.DEAD_END, new Cause(cause, cells), List.of(), List.of(), text));
    }

    @Override
    public void erased(int cell, int digit) {
        takeBack(Step.of(Kind.ERASE, cell, digit, sentences.erased(cell, digit, keepsTables)));
    }

    @Override
    public void withdrawn(String guess) {
        takeBack(Step.of(Kind.ERASE, "Take back the guess that " + guess + ", and all that followed from it."));
    }

    private void takeBack(Step step) {
        endRun();
        candidates = beforeGuesses.pop();
        add(step);
    }

    @Override
    public void ruledOut(int cell, int digit) {
        candidates[cell] &= ~Digits.of(digit);
        add(Step.of(Kind.RULE_OUT, cell, digit, sentences.ruledOut(cell, digit, candidates)));
    }

    @Override
    public void restarted() {
        candidates = beforeGuesses.getLast();
        beforeGuesses.clear();
        add(Step.of(Kind.RESTART, "After so many dead ends, erase every guess and start again where they gathered."));
    }

    @Override
    public void solved() {
        endRun();
        add(Step.of(Kind.SOLVED, sentences.solved(candidates)));
    }

    private void add(Step step) {
        if (steps.size() == mostSteps) {
            throw new Full();
        }
        steps.add(step);
    }
}
