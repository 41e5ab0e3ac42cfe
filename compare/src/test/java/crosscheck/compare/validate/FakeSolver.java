package crosscheck.compare.validate;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.worker.Job;
import crosscheck.compare.worker.Responder;
import crosscheck.puzzles.Puzzle;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;

/** A solver with a clock of its own, which moves only by what each puzzle is said to cost. */
final class FakeSolver implements Responder {
    static final long FOREVER = Long.MAX_VALUE;

    private final ToLongFunction<Case> millis;
    private final BiPredicate<Case, List<Case>> errs;
    private final List<Case> session = new ArrayList<>();
    final Set<Case> asked = new HashSet<>();
    private long spentNanos;
    private boolean isRunning;

    /** {@code errs} sees a puzzle, and those before it since the last fresh start. */
    FakeSolver(ToLongFunction<Case> millis, BiPredicate<Case, List<Case>> errs) {
        this.millis = millis;
        this.errs = errs;
    }

    /** One that is right whenever it answers. */
    FakeSolver(ToLongFunction<Case> millis) {
        this(millis, (one, before) -> false);
    }

    @Override
    public List<Reply> ask(List<Puzzle> puzzles, Duration limit) {
        Case one = Case.of(puzzles.get(0));
        asked.add(one);
        long cost = millis.applyAsLong(one);
        isRunning = cost <= limit.toMillis();
        spentNanos += 1000 + (isRunning ? cost * 1_000_000 : limit.toNanos());
        if (!isRunning) {
            return List.of(Reply.outOfTime(limit, Detail.NONE));
        }
        boolean isWrong = errs.test(one, session);
        session.add(one);
        return List.of(isWrong ? Reply.none(Cost.NONE) : Reply.filled(one.solution(), Cost.NONE));
    }

    @Override
    public void reset() {
        session.clear();
    }

    @Override
    public boolean isRunning() {
        return isRunning;
    }

    @Override
    public long spentNanos() {
        return spentNanos;
    }

    @Override
    public <T extends Serializable> T perform(Job<T> job, Duration limit) {
        throw new AssertionError("only Java is watched");
    }

    @Override
    public void close() {
        reset();
    }
}
