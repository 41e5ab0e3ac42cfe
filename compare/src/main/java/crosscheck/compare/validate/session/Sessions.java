package crosscheck.compare.validate.session;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.compare.runner.program.Program;
import crosscheck.compare.runner.source.Board;
import crosscheck.compare.runner.source.Submission;
import crosscheck.compare.validate.puzzles.Case;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
        worker = new Worker(subject, new Terms(solutionLimit, timeout, Board.LAYOUT.side(), false), options, notices);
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

    /** What a board method writes while it works on this puzzle. Other subjects show nothing. */
    public Writes observe(Case asked, Duration limit) throws IOException {
        if (!(subject instanceof Submission submission && submission.solvesOnly())) {
            return Writes.NOTHING;
        }
        try {
            return worker.perform(
                    new WriteWatcher.Run(
                            submission,
                            asked.puzzle().givens().toBytes(),
                            asked.solution().toBytes()),
                    limit);
        } catch (Worker.Failed e) {
            return Writes.NOTHING;
        }
    }

    /** Ends its process. The next session, if there is one, gets a new process. */
    @Override
    public void close() {
        worker.close();
    }
}
