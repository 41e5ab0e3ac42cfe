package crosscheck.compare.validate;

import crosscheck.compare.validate.exam.Fault;
import crosscheck.compare.validate.exam.Mark;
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
        leftInSuite = 3 * this.timeout;
    }

    void begin(Stage stage) {
        kind = stage.kind();
        leftInStage = switch (kind) {
            case SMALL -> timeout;
            case REPEAT -> slowestSmall < timeout / 16 ? Math.min(leftInSuite, timeout) : 0;
            case LARGE -> Math.min(leftInSuite, slowestSmall + timeout * 2 / 5);
            case OWN -> Long.MAX_VALUE;
        };
    }

    boolean remains() {
        return leftInStage > 0;
    }

    /** The time limit of the next puzzle. Where a hang can be blamed, it is the whole timeout. */
    Duration limit() {
        return Duration.ofNanos(kind == Stage.Kind.LARGE ? leftInStage : timeout);
    }

    /** Charges an attempt, and says whether its sitting is to go on. One pause of the machine costs nothing. */
    boolean goesOn(Mark mark) {
        if (!hangForgiven && mark.fault().filter(Fault::isHang).isPresent()) {
            hangForgiven = true;
        } else {
            leftInStage -= mark.nanos();
            leftInSuite -= mark.nanos();
        }
        if (kind == Stage.Kind.SMALL && mark.isRight()) {
            slowestSmall = Math.max(slowestSmall, mark.nanos());
        }
        return remains() && !mark.isWrong() && mark.grade() != Mark.Grade.SLOW;
    }

    long slowestSmallNanos() {
        return slowestSmall;
    }
}
