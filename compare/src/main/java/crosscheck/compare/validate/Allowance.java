package crosscheck.compare.validate;

import crosscheck.compare.validate.exam.Fault;
import crosscheck.compare.validate.exam.Mark;
import java.time.Duration;

/** The time that a stage has left. */
final class Allowance {
    private final Stage stage;
    private final Duration timeout;
    private long leftNanos;
    private boolean hangForgiven;

    Allowance(Stage stage, Duration timeout) {
        this.timeout = timeout;
        this.stage = stage;
        leftNanos = stage.allowance().toNanos();
    }

    boolean remains() {
        return leftNanos > 0;
    }

    /** The time limit of the next puzzle. */
    Duration limit() {
        return stage.kind() == Stage.Kind.LARGE ? Duration.ofNanos(leftNanos) : timeout;
    }

    /** Charges an attempt, and says whether its sitting is to go on. One pause of the machine costs nothing. */
    boolean goesOn(Mark mark) {
        if (!hangForgiven && mark.fault().filter(Fault::isHang).isPresent()) {
            hangForgiven = true;
        } else {
            leftNanos -= mark.nanos();
        }
        return remains() && !mark.isWrong() && mark.grade() != Mark.Grade.SLOW;
    }
}
