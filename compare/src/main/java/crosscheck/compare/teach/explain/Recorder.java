package crosscheck.compare.teach.explain;

import crosscheck.compare.teach.explain.Step.Kind;
import crosscheck.compare.teach.explain.Step.Removal;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.implied.Peers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;

/** Turns an engine's events into steps. A run of removals with one cause becomes one step. */
final class Recorder implements SearchListener {
    /** Unwinds the engine when there is no room for another step. */
    private static final class Full extends RuntimeException {}

    private final Peers peers;
    private final Sentences sentences;
    private final boolean keepsTables;
    private final int mostSteps;
    private final List<Step> steps = new ArrayList<>();
    private final List<Removal> run = new ArrayList<>();
    /** The candidates before each placement on trial, latest first. */
    private final Deque<long[]> beforePlacements = new ArrayDeque<>();
    /** The candidates as the events have left them, not counting the current run. */
    private long[] candidates;

    /** An engine that keeps tables of used digits reports no removals. */
    Recorder(Entry.Valid entry, boolean keepsTables, int mostSteps) {
        this.keepsTables = keepsTables;
        this.mostSteps = mostSteps;
        peers = new Peers(entry.puzzle().layout());
        sentences = new Sentences(entry.puzzle(), entry.alphabet(), peers);
        candidates = entry.puzzle().candidates();
    }

    /** Runs a search that reports to this recorder, and returns false if it had to be cut. */
    boolean watch(Search search) {
        try {
            if (search.run(1, Deadline.NEVER, Search.DISCARD).solutions() == 0) {
                endRun();
                add(Step.of(Kind.NO_SOLUTION, sentences.noSolution(!steps.isEmpty())));
            }
            return true;
        } catch (Full e) {
            return false;
        }
    }

    List<Step> steps() {
        return List.copyOf(steps);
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
        beforePlacements.push(candidates.clone());
        candidates[cell] = Digits.of(digit);
    }

    @Override
    public void removed(int cell, long digits, Inference inference, Rule rule) {
        Removal removal = new Removal(cell, digits, inference, rule);
        if (!run.isEmpty() && !haveOneCause(run.get(0), removal)) {
            endRun();
        }
        run.add(removal);
    }

    private boolean haveOneCause(Removal first, Removal next) {
        boolean sameRule = first.rule().equals(next.rule());
        return first.inference() == next.inference()
                && switch (first.inference()) {
                    case TAKEN ->
                        first.digits() == next.digits() && holder(first).equals(holder(next));
                    case ONLY_PLACE -> false;
                    case LOCKED ->
                        sameRule
                                && first.digits() == next.digits()
                                && peers.allDiffer(first.rule().cells());
                    case SUM, UNSUPPORTED, PROPAGATOR -> sameRule;
                };
    }

    /** The rule's cell that has taken the digit. If two have it alone, the one that the last step was about. */
    private OptionalInt holder(Removal removal) {
        OptionalInt latest = steps.get(steps.size() - 1).cell();
        return removal.rule().cells().stream()
                .filter(cell -> cell != removal.cell() && candidates[cell] == removal.digits())
                .sorted(Comparator.comparing(cell -> !latest.equals(OptionalInt.of(cell))))
                .mapToInt(Integer::intValue)
                .findFirst();
    }

    private void endRun() {
        if (run.isEmpty()) {
            return;
        }
        List<Removal> removals = List.copyOf(run);
        run.clear();
        Removal first = removals.get(0);
        OptionalInt cell =
                switch (first.inference()) {
                    case TAKEN -> holder(first);
                    case ONLY_PLACE -> OptionalInt.of(first.cell());
                    default -> OptionalInt.empty();
                };
        removals.forEach(removal -> candidates[removal.cell()] &= ~removal.digits());
        OptionalInt digit =
                cell.stream().map(fixed -> Digits.smallest(candidates[fixed])).findFirst();
        List<Rule> rules = removals.stream().map(Removal::rule).distinct().toList();
        add(new Step(Kind.REMOVE, cell, digit, rules, removals, sentences.removed(removals, cell, candidates)));
    }

    @Override
    public void deadEnd(int cell) {
        endRun();
        boolean triedSome = steps.get(steps.size() - 1).kind() == Kind.ERASE;
        String text = sentences.deadEnd(cell, keepsTables, triedSome);
        add(new Step(Kind.DEAD_END, OptionalInt.of(cell), OptionalInt.empty(), List.of(), List.of(), text));
    }

    @Override
    public void broken(Rule rule) {
        endRun();
        String text = sentences.broken(rule, candidates);
        add(new Step(Kind.DEAD_END, OptionalInt.empty(), OptionalInt.empty(), List.of(rule), List.of(), text));
    }

    @Override
    public void erased(int cell, int digit) {
        endRun();
        candidates = beforePlacements.pop();
        add(Step.of(Kind.ERASE, cell, digit, sentences.erased(cell, digit, keepsTables)));
    }

    @Override
    public void ruledOut(int cell, int digit) {
        candidates[cell] &= ~Digits.of(digit);
        add(Step.of(Kind.RULE_OUT, cell, digit, sentences.ruledOut(cell, digit, candidates)));
    }

    @Override
    public void restarted() {
        candidates = beforePlacements.getLast();
        beforePlacements.clear();
        add(Step.of(Kind.RESTART, "After so many dead ends, erase every guess and start again where they gathered."));
    }

    @Override
    public void solved() {
        endRun();
        add(Step.of(Kind.SOLVED, "Every cell has a digit and no rule is broken: solved."));
    }

    private void add(Step step) {
        if (steps.size() == mostSteps) {
            throw new Full();
        }
        steps.add(step);
    }
}
