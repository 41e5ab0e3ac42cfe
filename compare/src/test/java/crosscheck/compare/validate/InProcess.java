package crosscheck.compare.validate;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Job;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;

/** Asks a solver that neither hangs nor exits in the test's own thread. Its clock is that thread's processor time. */
final class InProcess implements Responder {
    private final Answerer answerer;

    InProcess(Subject subject, Terms terms) {
        answerer = subject.open(terms);
    }

    @Override
    public List<Reply> ask(List<Puzzle> puzzles, Duration limit) {
        return answerer.answer(puzzles, limit);
    }

    @Override
    public void reset() {
        answerer.reset();
    }

    @Override
    public boolean isRunning() {
        return true;
    }

    @Override
    public long spentNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    @Override
    public <T extends Serializable> T perform(Job<T> job, Duration limit) throws IOException {
        return job.run();
    }

    @Override
    public void close() {
        reset();
    }
}
