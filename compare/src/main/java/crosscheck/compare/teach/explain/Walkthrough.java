package crosscheck.compare.teach.explain;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Solver;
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

    /** Runs the engine, and keeps at most this many steps. */
    public static Walkthrough of(Entry.Valid entry, Engine engine, int mostSteps) {
        Layout layout = entry.puzzle().layout();
        if (layout.side() > MAX_SIDE) {
            throw new BadInputException("explain takes sides up to " + MAX_SIDE + ", not " + layout.side());
        }
        Recorder recorder = new Recorder(entry, engine.steps() == Engine.Steps.TABLES, mostSteps);
        Solver solver = engine.watched(recorder);
        if (!solver.supports(layout)) {
            throw new BadInputException(
                    engine + " does not support a " + layout + " board; " + Engine.PROPAGATE + " does");
        }
        boolean finished = recorder.watch(solver.prepare(entry.puzzle()));
        return new Walkthrough(entry, engine, recorder.steps(), !finished);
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
