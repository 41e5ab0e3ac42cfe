package crosscheck.compare.validate.output;

import crosscheck.compare.marking.Submissions.Submission;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.Validator;
import crosscheck.compare.worker.Responder;
import crosscheck.compare.worker.Subject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/**
 * Makes a mark of the validation of a solver.
 *
 * @param saved the failures to replay, in place of a hunt
 */
public record SolverMarker(Validator validator, Optional<ResultsJson.Saved> saved, Consumer<String> notices) {
    public Submission of(String name, List<Path> files, IOSupplier<Subject> source) {
        return new Submission(name, () -> {
            Subject solver = source.get();
            Responder worker = validator.worker(solver, notice -> notices.accept(name + ": " + notice));
            Result result = saved.isPresent()
                    ? validator.replay(solver, worker, saved.get().of(name))
                    : validator.validate(solver, worker);
            return new Narrative(name, solver, files, validator.terms(solver), result).mark();
        });
    }
}
