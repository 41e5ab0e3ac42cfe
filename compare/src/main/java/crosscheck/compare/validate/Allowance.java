package crosscheck.compare.validate;

import crosscheck.compare.judge.Status;
import crosscheck.compare.validate.session.Attempt;
import crosscheck.compare.validate.session.Fault;
import java.time.Duration;

/**
 * The time that a solver has left, for its stage and for the whole suite. Only its own time counts. A solver that is
 * slow meets fewer puzzles, and so the verdict never takes long.
 */
final class Allowance {
    private final long timeout;
    private long leftInSuite;
    private long leftInStage;
    private Stage.Kind kind = Stage.Kind.SMALL;
    private boolean hangForgiven;
    /** The longest that it took over a small puzzle, which is mostly the time that it needs to start. */
    private long slowestSmall;

    Allowance(Duration timeout) {
        this.timeout = timeout.toNanos();
        leftInSuite = 5 * this.timeout / 2;
    }

    void begin(Stage stage) {
        kind = stage.kind();
        leftInStage = switch (kind) {
            case SMALL -> timeout;
            case REPEAT -> slowestSmall < timeout / 16 ? Math.min(leftInSuite, timeout) : 0;
            case ORDINARY -> slowestSmall + timeout / 4;
            case LARGE -> Math.min(leftInSuite, slowestSmall + timeout / 4);
            case FRESH -> Math.min(leftInSuite, timeout * 3 / 4);
            case OWN -> Long.MAX_VALUE;
        };
    }

    boolean remains() {
        return leftInStage > 0;
    }

    /** The time limit of the next puzzle. Where a time-out bears on the verdict, it is the whole timeout. */
    Duration limit() {
        return Duration.ofNanos(
                kind == Stage.Kind.LARGE || kind == Stage.Kind.FRESH
                        ? Math.max(leftInStage, slowestSmall + timeout / 8)
                        : timeout);
    }

    /** Charges an attempt, and says whether its session is to go on. The first hang costs nothing, as it may not happen again. */
    boolean goesOn(Attempt attempt) {
        if (!hangForgiven && attempt.fault().filter(Fault::isHang).isPresent()) {
            hangForgiven = true;
        } else {
            leftInStage -= attempt.nanos();
            leftInSuite -= attempt.nanos();
        }
        if (kind == Stage.Kind.SMALL && attempt.isRight()) {
            slowestSmall = Math.max(slowestSmall, attempt.nanos());
        }
        return remains() && (attempt.isRight() || (attempt.status() == Status.UNSUPPORTED && kind != Stage.Kind.FRESH));
    }

    long slowestSmallNanos() {
        return slowestSmall;
    }
}
