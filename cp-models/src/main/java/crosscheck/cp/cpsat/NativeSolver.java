package crosscheck.cp.cpsat;

import com.google.ortools.sat.SatParameters;
import com.google.ortools.sat.SolveWrapper;
import crosscheck.puzzles.Deadline;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * CP-SAT's native solver, for one solve. {@code CpSolver} would leave its memory to the garbage collector, which does not
 * feel its size. CP-SAT's own time limit is in wall time, so a deadline on another clock is watched from here.
 */
final class NativeSolver implements AutoCloseable {
    private static final long POLL_MILLIS = 20;

    private final SolveWrapper wrapper = new SolveWrapper();
    private boolean isClosed;

    NativeSolver(SatParameters parameters, Deadline deadline) {
        wrapper.setParameters(parameters);
        if (!deadline.isOnWallClock()) {
            stopAt(deadline);
        }
    }

    SolveWrapper wrapper() {
        return wrapper;
    }

    private synchronized void stopAt(Deadline deadline) {
        if (!isClosed) {
            if (deadline.hasPassed()) {
                wrapper.stopSearch();
            }
            CompletableFuture.delayedExecutor(POLL_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> stopAt(deadline));
        }
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        wrapper.delete();
    }
}
