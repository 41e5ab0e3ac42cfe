package crosscheck.compare.validate.output;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.Mark;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.Validator;
import crosscheck.compare.validate.session.Fault;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.process.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Makes a mark of the validation of a solver.
 *
 * @param saved the failures to replay, in place of a hunt
 */
public record SolverMarker(
        Validator validator, Optional<ResultsJson.Saved> saved, Consumer<String> notices, Optional<Sandbox> sandbox) {
    public Mark mark(String name, List<Path> files, Subject solver) throws IOException {
        return narrative(name, files, solver).mark();
    }

    /** A worker whose notices name the solver, and come once each. */
    private Responder worker(String name, Subject solver) {
        Set<String> noticed = new HashSet<>();
        return validator.worker(solver, sandbox, notice -> {
            if (noticed.add(notice)) {
                notices.accept(name + ": " + notice);
            }
        });
    }

    private Narrative narrative(String name, List<Path> files, Subject solver) throws IOException {
        Responder worker = worker(name, solver);
        Result result = saved.isPresent()
                ? validator.replay(solver, worker, saved.get().of(name))
                : validator.validate(solver, worker);
        Optional<Subject> afresh = solver.afresh();
        if (result.failsOnlyAfterOthers() && afresh.isPresent()) {
            return narrative(name, files, afresh.get());
        }
        Narrative told = new Narrative(name, solver, files, validator.terms(solver), result);
        Optional<Subject> counter = solver.asCounter();
        if (result.isNotUnderstood() && result.right() == 0 && counter.isPresent()) {
            Narrative counted = narrative(name, files, counter.get());
            // Any number could be read as a count, so it must get some right.
            return counted.result().right() > 0 ? counted : told;
        }
        return result.verdict() == Verdict.PASS ? withOtherLimit(told) : told;
    }

    /** The story of a solver that has passed, once it has also been asked for another number of solutions. */
    private Narrative withOtherLimit(Narrative passed) throws IOException {
        Optional<Subject> counter =
                passed.solver().asCounter().filter(any -> passed.solver().mayOnlyCount());
        if (counter.isPresent() && validator.onlyCounts(counter.get(), worker(passed.name(), counter.get()))) {
            return narrative(passed.name(), passed.files(), counter.get());
        }
        Optional<Subject> toTwo = passed.solver().countingToTwo();
        if (toTwo.isEmpty()) {
            return passed;
        }
        // It may throw or return a code where the limit is passed, so only a wrong count tells against it.
        Narrative limited = narrative(passed.name(), passed.files(), toTwo.get());
        boolean miscounts = limited.result().failures().stream()
                .anyMatch(failure -> failure.fault().kind() == Fault.Kind.WRONG_COUNT);
        return miscounts ? limited : passed;
    }
}
