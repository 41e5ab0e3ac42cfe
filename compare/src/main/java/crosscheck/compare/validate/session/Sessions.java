package crosscheck.compare.validate.session;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.call.CallSubject;
import crosscheck.compare.runner.call.StuckLoop;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.compare.runner.program.Program;
import crosscheck.compare.validate.puzzles.Case;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Holds sessions with one subject, and judges each reply against the known answer. */
public final class Sessions implements AutoCloseable {
    private static final List<String> JVM_OPTIONS =
            List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");

    /** A request holds at most this many puzzles. */
    private static final int BATCH = 1000;

    private final Subject subject;
    private final int solutionLimit;
    private final Worker worker;

    /** Asks for this many solutions of each puzzle. */
    public Sessions(Subject subject, int solutionLimit, Duration timeout, Consumer<String> notices) {
        this.subject = subject;
        this.solutionLimit = solutionLimit;
        // A program's command may name files by relative paths.
        ChildJvm.Options options = new ChildJvm.Options(JVM_OPTIONS, !(subject instanceof Program));
        worker = new Worker(subject, new Terms(solutionLimit, timeout, subject.side(), false), options, notices);
    }

    /** A session that ends at the first answer that is not right, with one limit for each. */
    public List<Attempt> run(List<Case> cases, Duration limit) throws IOException {
        return run(cases, () -> limit, Attempt::isRight);
    }

    /** A session that goes on for as long as the attempts are wanted and the subject is fit to continue. */
    public List<Attempt> run(List<Case> cases, Supplier<Duration> limits, Predicate<Attempt> goOn) throws IOException {
        worker.reset();
        List<Attempt> attempts = new ArrayList<>();
        do {
            List<Case> batch = cases.subList(attempts.size(), Math.min(cases.size(), attempts.size() + BATCH));
            for (Reply reply : worker.ask(batch.stream().map(Case::puzzle).toList(), limits.get())) {
                Attempt attempt = Attempt.of(cases.get(attempts.size()), reply, solutionLimit);
                attempts.add(attempt);
                if (!goOn.test(attempt)) {
                    return attempts;
                }
            }
        } while (attempts.size() < cases.size() && worker.isRunning());
        return attempts;
    }

    /** What Java that fills its board in place writes while it works on this puzzle. Other subjects show nothing. */
    public Writes observe(Case asked, Duration limit) throws IOException {
        return subject instanceof CallSubject java && java.fillsInPlace()
                ? perform(
                                new WriteWatcher.Run(
                                        java,
                                        asked.puzzle().givens().toBytes(),
                                        asked.solution().toBytes()),
                                limit)
                        .orElse(Writes.NOTHING)
                : Writes.NOTHING;
    }

    /** The fault of Java that can be shown to loop for ever on this puzzle. */
    public Optional<Fault> stuckOn(Case asked, Duration limit) throws IOException {
        return subject instanceof CallSubject java
                ? perform(new StuckLoop.Search(java, asked.puzzle().givens().toBytes()), limit)
                        .filter(loop -> !loop.equals(Detail.NONE))
                        .map(loop -> new Fault(
                                Fault.Kind.HANG, loop.message(), Optional.empty(), Reply.outOfTime(limit, loop)))
                : Optional.empty();
    }

    private <T extends Serializable> Optional<T> perform(Job<T> job, Duration limit) throws IOException {
        try {
            worker.reset();
            return Optional.of(worker.perform(job, limit));
        } catch (Worker.Failed e) {
            return Optional.empty();
        }
    }

    /** Ends its process. The next session, if there is one, gets a new process. */
    @Override
    public void close() {
        worker.close();
    }
}
