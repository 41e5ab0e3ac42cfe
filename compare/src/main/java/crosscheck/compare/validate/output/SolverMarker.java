package crosscheck.compare.validate.output;

import crosscheck.compare.marking.Submissions.Submission;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.Validator;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/**
 * Makes a mark of the validation of a solver.
 *
 * @param saved the failures to replay, in place of a hunt
 */
public record SolverMarker(Validator validator, Optional<ResultsJson.Saved> saved, Consumer<String> notices) {
    public Submission of(String name, List<Path> files, IOSupplier<Subject> source) {
        return new Submission(name, () -> narrative(name, files, source.get()).mark());
    }

    private Narrative narrative(String name, List<Path> files, Subject solver) throws IOException {
        Set<String> noticed = new HashSet<>();
        Responder worker = validator.worker(solver, notice -> {
            if (noticed.add(notice)) {
                notices.accept(name + ": " + notice);
            }
        });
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
        return told;
    }
}
