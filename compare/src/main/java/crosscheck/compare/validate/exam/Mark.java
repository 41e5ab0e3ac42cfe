package crosscheck.compare.validate.exam;

import crosscheck.compare.judge.Answer;
import crosscheck.compare.judge.Judge;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Status;
import crosscheck.compare.submission.BoardMethod;
import crosscheck.compare.text.Words;
import crosscheck.compare.validate.suite.Case;
import crosscheck.compare.worker.Recipe;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Violation;
import java.util.List;
import java.util.Optional;

/**
 * The finding on one attempt.
 *
 * @param fault present if, and only if, it is {@link Grade#WRONG}
 * @param nanos the time that it was charged
 */
public record Mark(Case asked, Grade grade, Optional<Fault> fault, long nanos) {
    private static final int LONGEST_MESSAGE = 400;

    /** How an attempt went. */
    public enum Grade {
        RIGHT,
        WRONG,
        /** It ran out of time, on a puzzle where a right solver might. */
        SLOW,
        UNSUPPORTED
    }

    static Mark of(Case asked, Reply reply, Notes notes, Recipe recipe, int solutionLimit) {
        long nanos = reply.cost().nanos();
        Answer answer = Judge.rule(
                        List.of(Judge.check(asked.puzzle(), solutionLimit, reply)),
                        asked.solutions().size(),
                        engine -> Judge.NO_CLAIM)
                .answers()
                .get(0);
        if (answer.status() == Status.ANSWERED || (recipe.solvesOnly() && admitsNone(asked, reply, notes))) {
            return new Mark(asked, Grade.RIGHT, Optional.empty(), nanos);
        }
        if (answer.status() == Status.UNSUPPORTED || (answer.status() == Status.TIMEOUT && !asked.isSmall())) {
            return new Mark(
                    asked, answer.status() == Status.TIMEOUT ? Grade.SLOW : Grade.UNSUPPORTED, Optional.empty(), nanos);
        }
        Fault.Kind kind = kind(asked, reply, answer);
        String message = Words.oneLine(message(kind, asked, reply, answer));
        Optional<Grid> got = answer.exhibit()
                .filter(grid -> grid.cellCount() == asked.puzzle().layout().cellCount());
        Fault fault = new Fault(
                kind,
                message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)),
                got,
                notes.file(),
                notes.line());
        return new Mark(asked, Grade.WRONG, Optional.of(fault), nanos);
    }

    /** A solver that only fills in a board has no other way to say "none" than to leave a blank, or to throw. */
    private static boolean admitsNone(Case asked, Reply reply, Notes notes) {
        return asked.solutions().isEmpty()
                && (notes.deliberate() || !reply.solutions().stream().allMatch(BoardMethod::isFull));
    }

    private static Fault.Kind kind(Case asked, Reply reply, Answer answer) {
        return switch (reply.ending()) {
            case OUT_OF_TIME -> Fault.Kind.HANG;
            case CRASHED -> Fault.Kind.CRASH;
            case MALFORMED -> Fault.Kind.MALFORMED;
            default ->
                answer.exhibit()
                        .map(grid -> Checker.check(asked.puzzle(), grid)
                                .map(Mark::kind)
                                .orElse(Fault.Kind.WRONG_COUNT))
                        .orElse(Fault.Kind.UNSOLVED);
        };
    }

    private static Fault.Kind kind(Violation violation) {
        return switch (violation.kind()) {
            case NOT_FILLED -> Fault.Kind.UNSOLVED;
            case CHANGED_GIVEN -> Fault.Kind.CHANGED_GIVEN;
            case BROKEN_RULE -> Fault.Kind.BROKEN_RULE;
        };
    }

    private static String message(Fault.Kind kind, Case asked, Reply reply, Answer answer) {
        if (kind == Fault.Kind.HANG) {
            return "it did not finish a puzzle that any backtracker finishes at once";
        }
        if (kind == Fault.Kind.UNSOLVED && answer.exhibit().isEmpty() && reply.ending() == Reply.Ending.EXHAUSTED) {
            return "it says that there is no solution";
        }
        if (kind == Fault.Kind.UNSOLVED
                && answer.exhibit().equals(Optional.of(asked.puzzle().givens()))) {
            return "the board came back unchanged: " + answer.fault();
        }
        return reply.fault().isEmpty() ? answer.fault() : reply.fault();
    }

    public boolean isRight() {
        return grade == Grade.RIGHT;
    }

    public boolean isUnsolved() {
        return fault.filter(its -> its.kind() == Fault.Kind.UNSOLVED).isPresent();
    }

    public boolean isWrong() {
        return grade == Grade.WRONG;
    }
}
