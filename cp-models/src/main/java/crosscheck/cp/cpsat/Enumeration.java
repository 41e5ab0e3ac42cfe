package crosscheck.cp.cpsat;

import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.CpSolverResponse;
import com.google.ortools.sat.SolutionCallback;
import com.google.ortools.sat.SolveWrapper;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Brings each solution of one native search back to Java. */
final class Enumeration extends SolutionCallback {
    private @Nullable Predicate<IntToLongFunction> receiver;
    private @Nullable Throwable thrown;

    /** The receiver reads the value of each variable, by index, and says whether it wants another solution. */
    Enumeration(Predicate<IntToLongFunction> receiver) {
        this.receiver = receiver;
    }

    /** Runs the search, once. What the receiver throws is thrown from here. */
    CpSolverResponse solve(SolveWrapper wrapper, CpModelProto model) {
        wrapper.addSolutionCallback(this);
        try {
            CpSolverResponse response = wrapper.solve(model);
            if (thrown instanceof Error error) {
                throw error;
            }
            if (thrown instanceof RuntimeException exception) {
                throw exception;
            }
            return response;
        } finally {
            wrapper.clearSolutionCallback(this);
            delete();
            // A callback has a finalizer, so all that it refers to would survive the next garbage collection.
            receiver = null;
        }
    }

    @Override
    public void onSolutionCallback() {
        try {
            if (receiver != null && receiver.test(this::solutionIntegerValue)) {
                return;
            }
        } catch (RuntimeException | Error e) {
            // Thrown through the native frames, it would abort the JVM.
            thrown = e;
        }
        receiver = null;
        stopSearch();
    }
}
