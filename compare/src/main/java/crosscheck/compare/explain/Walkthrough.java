package crosscheck.compare.explain;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.text.Numbers;
import crosscheck.compare.text.Words;
import crosscheck.cp.watch.ChocoWatcher;
import crosscheck.handwritten.MrvSolver;
import crosscheck.handwritten.ReferenceSolver;
import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener;
import crosscheck.puzzles.format.Entry;
import java.util.List;

/**
 * What an engine did on its way to a first solution.
 *
 * @param cut whether the search was stopped at the limit on steps
 */
public record Walkthrough(Entry.Valid entry, Engine engine, List<Step> steps, boolean cut) {
    /** Above this, a cell's candidates cannot be read on a screen. */
    public static final int MAX_SIDE = 25;

    /** The highest limit on steps that a user may ask for. */
    public static final int MAX_STEPS = 100_000;

    private static final List<Engine> WATCHABLE = List.of(
            Engine.REFERENCE,
            Engine.MRV,
            Engine.PROPAGATE,
            Engine.CHOCO,
            Engine.CHOCO_FC,
            Engine.CHOCO_BC,
            Engine.CHOCO_AC,
            Engine.CHOCO_DUAL);

    /** Runs the engine, and keeps at most this many steps. */
    public static Walkthrough of(Entry.Valid entry, Engine engine, int mostSteps) {
        Layout layout = entry.puzzle().layout();
        if (layout.side() > MAX_SIDE) {
            throw new BadInputException("explain takes sides up to " + MAX_SIDE + ", not " + layout.side());
        }
        Recorder recorder = new Recorder(entry, engine == Engine.REFERENCE, mostSteps);
        boolean finished = recorder.watch(prepare(engine, entry.puzzle(), recorder));
        return new Walkthrough(entry, engine, recorder.steps(), !finished);
    }

    private static Search prepare(Engine engine, Puzzle puzzle, SearchListener listener) {
        if (!WATCHABLE.contains(engine)) {
            throw new BadInputException(engine + " does not report its steps; those that do are "
                    + Words.listed(WATCHABLE.stream().map(Engine::toString).toList()));
        }
        if (!engine.create().supports(puzzle.layout())) {
            throw new BadInputException(
                    engine + " does not support a " + puzzle.layout() + " board; " + Engine.PROPAGATE + " does");
        }
        return switch (engine) {
            case REFERENCE -> new ReferenceSolver(listener).prepare(puzzle);
            case MRV -> new MrvSolver(listener).prepare(puzzle);
            case PROPAGATE -> new PropagateSolver(listener).prepare(puzzle);
            default -> ChocoWatcher.prepare(engine.create(), puzzle, listener);
        };
    }

    /** The totals, and whether they are of the whole search. */
    public String summary() {
        String totals =
                Numbers.count(steps.size(), "step") + ", with " + Numbers.count(count(Step.Kind.PLACE), "placement")
                        + " and " + Numbers.count(count(Step.Kind.DEAD_END), "dead end");
        String advice = cut && steps.size() < MAX_STEPS ? "; --steps raises the limit." : ".";
        return "The search by " + engine + (cut ? " was cut after " : " took ") + totals + advice;
    }

    private long count(Step.Kind kind) {
        return steps.stream().filter(step -> step.kind() == kind).count();
    }
}
