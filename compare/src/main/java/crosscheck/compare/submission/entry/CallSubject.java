package crosscheck.compare.submission.entry;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Counting;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A user's code, and how it was found to be called. As on LeetCode, each puzzle gets new objects.
 *
 * @param calls one for each side that it takes, the likeliest first
 * @param skipsSetUp whether its {@code main} prepares something that it uses, so that a crash may be our doing
 */
public record CallSubject(Code code, List<Call> calls, Reuse reuse, boolean skipsSetUp) implements Subject {
    /** Whether code that is loaded once can take puzzle after puzzle. */
    public enum Reuse {
        /** Its signature says so, and state that it keeps is a fault. */
        PROMISED,
        /** It did with the easy puzzles. */
        HOPED,
        /** It was written for one puzzle per run, and so is loaded anew for each. */
        NONE
    }

    /** The call for its likeliest side. */
    public Call call() {
        return calls.get(0);
    }

    /** The call for a puzzle of this side, if it takes those. */
    public Optional<Call> callFor(Puzzle puzzle) {
        return calls.stream()
                .filter(call -> call.notation().side() == puzzle.layout().side())
                .findFirst();
    }

    @Override
    public Optional<Subject> afresh() {
        return reuse == Reuse.HOPED
                ? Optional.of(new CallSubject(code, calls, Reuse.NONE, skipsSetUp))
                : Optional.empty();
    }

    @Override
    public Optional<Integer> handedLimit() {
        return call().way().limit().filter(any -> counting() == Counting.NUMBER);
    }

    @Override
    public Optional<Subject> countingToTwo() {
        return handedLimit()
                .filter(limit -> limit > 2)
                .map(any -> new CallSubject(code, List.of(call().withLimit(2)), reuse, skipsSetUp));
    }

    private Reply excusing(Reply reply) {
        return skipsSetUp && (reply.ending() == Ending.THREW || reply.ending() == Ending.EXITED)
                ? Reply.failed(Ending.LACKED, reply.detail() + ", and it uses a variable that main prepares")
                : reply;
    }

    @Override
    public Answerer open(Terms terms) {
        Host host = code.open(terms.timed() ? Code.Purpose.TIMING : Code.Purpose.VALIDATING);
        return new Answerer() {
            @Override
            public List<Reply> answer(List<Puzzle> puzzles, Duration limit) {
                if (reuse == Reuse.NONE) {
                    host.forget();
                }
                return List.of(callFor(puzzles.get(0))
                        .filter(call -> terms.rules().admit(puzzles.get(0)))
                        .map(call -> terms.within(limit, call.answer(host, puzzles.get(0), terms.solutions(), limit)))
                        .map(CallSubject.this::excusing)
                        .orElse(Reply.UNSUPPORTED));
            }

            @Override
            public void reset() {
                host.forget();
            }

            @Override
            public Duration patience(Duration limit) {
                return limit.plus(code.preparation());
            }
        };
    }

    @Override
    public int side() {
        return call().notation().side();
    }

    @Override
    public Counting counting() {
        return call().counting();
    }

    @Override
    public String entry() {
        return call().text() + (reuse == Reuse.NONE ? "; loaded afresh for each puzzle" : "");
    }

    @Override
    public String definition() {
        return entry() + " " + code.definition();
    }

    @Override
    public boolean solvesOnly() {
        return true;
    }

    @Override
    public boolean runsPrograms() {
        return code.runsPrograms();
    }

    @Override
    public boolean needsScratch() {
        return true;
    }
}
