package crosscheck.compare.judge;

import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Violation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * Judges in two steps. {@link #check} holds each reply to the rules. {@link #rule} then holds each claim that there
 * are no more solutions against the valid solutions that anyone has found. Engines are never outvoted.
 */
public final class Judge {
    /** Stands for the claim of an engine that has not said how many solutions there are. */
    public static final int NO_CLAIM = Integer.MAX_VALUE;

    private Judge() {}

    /** Checks every solution of a reply to a request for at most {@code limit}. */
    public static Answer check(Puzzle puzzle, int limit, Reply reply) {
        if (reply.ending() == Ending.LEFT_BLANK || reply.ending() == Ending.REFUSED) {
            return claimOfNone(puzzle, reply);
        }
        List<Grid> grids = reply.grids();
        Set<Grid> seen = grids.size() > 1 ? new HashSet<>() : null;
        long fingerprint = 0;
        for (int valid = 0; valid < grids.size(); valid++) {
            Grid grid = grids.get(valid);
            String fault = Checker.check(puzzle, grid).map(Violation::message).orElse(null);
            if (fault == null && seen != null && !seen.add(grid)) {
                fault = "it gave this solution twice";
            }
            if (fault != null) {
                String why = reply.ending() == Ending.MALFORMED ? reply.detail().toString() : fault;
                return new Answer(Status.WRONG, valid, false, fingerprint, Optional.of(grid), reply.cost(), why);
            }
            fingerprint += hash(grid);
        }
        Optional<Grid> first = grids.isEmpty() ? Optional.empty() : Optional.of(grids.get(0));
        Answer answer = new Answer(
                reply.ending().status,
                reply.count(),
                reply.ending() == Ending.EXHAUSTED,
                fingerprint,
                first,
                reply.cost(),
                reply.detail().toString());
        if (reply.count() > limit || (reply.ending() == Ending.LIMIT_REACHED && reply.count() < limit)) {
            return answer.wrong(
                    "it stopped after " + Numbers.count(grids.size(), "solution") + ", but the limit was " + limit);
        }
        return answer;
    }

    private static Answer claimOfNone(Puzzle puzzle, Reply reply) {
        Optional<Grid> board = reply.grids().stream().findFirst();
        String sign = reply.detail().toString();
        if (sign.isEmpty()) {
            sign = (board.orElseThrow().equals(puzzle.givens()) ? "the board came back unchanged: " : "")
                    + Checker.check(puzzle, board.orElseThrow()).orElseThrow().message();
        }
        return new Answer(Status.ANSWERED, 0, true, 0, board, reply.cost(), sign);
    }

    /**
     * Rules on all the engines' answers to one board.
     *
     * @param provedBefore how many solutions the file or an earlier round has shown
     * @param claimedBefore for each engine, the count that it claimed in an earlier round, or {@link #NO_CLAIM}
     */
    public static Ruling rule(List<Answer> answers, int provedBefore, IntUnaryOperator claimedBefore) {
        int proved = Math.max(provedBefore, proved(answers));
        List<Answer> ruled = new ArrayList<>(answers);
        for (int engine = 0; engine < answers.size(); engine++) {
            Answer answer = answers.get(engine);
            int earlier = claimedBefore.applyAsInt(engine);
            if (answer.status() == Status.ANSWERED && answer.exhausted() && answer.solutions() < proved) {
                ruled.set(engine, answer.refuted(refutation("it claims", answer.solutions(), proved)));
            } else if (earlier < proved && !answer.status().isFault()) {
                ruled.set(engine, answer.wrong(refutation("in an earlier round it claimed", earlier, proved)));
            } else if (!answer.isWitnessed() && answer.solutions() > proved && isSettled(answers, proved)) {
                ruled.set(
                        engine,
                        answer.wrong("it counts " + Numbers.count(answer.solutions(), "solution")
                                + (answer.exhausted() ? "" : " or more") + ", but a full search shows "
                                + exactly(proved)));
            }
        }
        return new Ruling(ruled, proved);
    }

    /** Whether some engine has shown this many solutions, and searched to the end. Only that can refute a bare count. */
    private static boolean isSettled(List<Answer> answers, int proved) {
        return answers.stream()
                .anyMatch(answer -> answer.status() == Status.ANSWERED
                        && answer.isWitnessed()
                        && answer.exhausted()
                        && answer.solutions() == proved);
    }

    /** The size of the largest set of valid solutions, plus one if another set of that size differs from it. */
    private static int proved(List<Answer> answers) {
        int largest = 0;
        long fingerprint = 0;
        boolean differ = false;
        for (Answer answer : answers) {
            if (answer.isWitnessed() && answer.solutions() > largest) {
                largest = answer.solutions();
                fingerprint = answer.fingerprint();
                differ = false;
            } else if (answer.isWitnessed() && answer.solutions() == largest) {
                differ |= answer.fingerprint() != fingerprint;
            }
        }
        return largest + (differ ? 1 : 0);
    }

    private static String refutation(String verb, int claimed, int proved) {
        return verb + " " + exactly(claimed) + ", but the checker has accepted "
                + (proved == 1 ? "one" : "at least " + Numbers.whole(proved));
    }

    static String exactly(int solutions) {
        return switch (solutions) {
            case 0 -> "no solution";
            case 1 -> "a unique solution";
            default -> "exactly " + Numbers.count(solutions, "solution");
        };
    }

    /** A set's fingerprint is a sum of these, so the hash must not be linear: two grids may add up like two others. */
    private static long hash(Grid grid) {
        long polynomial = 0;
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            polynomial = Long.rotateLeft(polynomial + grid.digit(cell), 23) * 0x9E3779B97F4A7C15L;
        }
        return new SplittableRandom(polynomial).nextLong();
    }
}
