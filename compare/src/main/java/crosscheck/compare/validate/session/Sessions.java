package crosscheck.compare.validate.session;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.entry.Call;
import crosscheck.compare.submission.entry.CallSubject;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.worker.Job;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Worker;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Holds sessions with one subject, and judges each reply against the known answer. */
public record Sessions(Subject subject, Responder responder, int solutionLimit) {
    /** A request grows with the session, from this many puzzles to so many. */
    private static final int SMALLEST_BATCH = 20;

    private static final int LARGEST_BATCH = 500;

    /** This long from now, on the solver's own clock. */
    public Deadline after(Duration limit) {
        return Deadline.after(limit, responder::spentNanos);
    }

    /** A session that ends at the first answer that is not right, with one limit for each. */
    public List<Attempt> run(List<Case> cases, Duration limit) throws IOException {
        return run(cases, () -> limit, Attempt::isRight);
    }

    /** A session that goes on for as long as the attempts are wanted and the subject is fit to continue. */
    public List<Attempt> run(List<Case> cases, Supplier<Duration> limits, Predicate<Attempt> goOn) throws IOException {
        responder.reset();
        List<Attempt> attempts = new ArrayList<>();
        boolean isWanted = true;
        while (isWanted && attempts.size() < cases.size() && (attempts.isEmpty() || responder.isRunning())) {
            int size = Math.min(LARGEST_BATCH, SMALLEST_BATCH + attempts.size());
            List<Case> batch = cases.subList(attempts.size(), Math.min(cases.size(), attempts.size() + size));
            for (Reply reply : responder.ask(batch.stream().map(Case::puzzle).toList(), limits.get())) {
                Attempt attempt = Attempt.of(cases.get(attempts.size()), reply, solutionLimit);
                attempts.add(attempt);
                isWanted &= goOn.test(attempt);
                if (!isWanted && !attempt.isRight()) {
                    break;
                }
            }
        }
        return attempts;
    }

    /** What Java that fills its board in place writes while it works on this puzzle. Other subjects show nothing. */
    public Writes observe(Case asked, Duration limit) throws IOException {
        return inJava(
                        asked,
                        limit,
                        (classes, call) -> new WriteWatcher.Run(
                                classes, call, givens(asked), asked.solution().toBytes()))
                .orElse(Writes.NOTHING);
    }

    /** The fault of Java that can be shown to loop for ever on this puzzle. */
    public Optional<Fault> stuckOn(Case asked, Duration limit) throws IOException {
        return inJava(asked, limit, (classes, call) -> new StuckLoop.Search(classes, call, givens(asked)))
                .filter(loop -> !loop.equals(Detail.NONE))
                .map(loop ->
                        new Fault(Fault.Kind.HANG, loop.message(), Optional.empty(), Reply.outOfTime(limit, loop)));
    }

    private static byte[] givens(Case asked) {
        return asked.puzzle().givens().toBytes();
    }

    private <T extends Serializable> Optional<T> inJava(
            Case asked, Duration limit, BiFunction<Classes, Call, Job<T>> job) throws IOException {
        if (!(subject instanceof CallSubject called && called.code() instanceof Classes classes)) {
            return Optional.empty();
        }
        try {
            responder.reset();
            return Optional.of(responder.perform(
                    job.apply(classes, called.callFor(asked.puzzle()).orElseThrow()), limit));
        } catch (Worker.Ended ended) {
            return Optional.empty();
        }
    }

    /** Ends its process. The next session, if there is one, gets a new process. */
    public void close() {
        responder.close();
    }
}
