package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.Mark;
import crosscheck.compare.teach.reading.AskedModel;
import crosscheck.compare.teach.reading.ModelSubject;
import crosscheck.compare.teach.reading.ModelWorker;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.process.Sandbox;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Checks students' models, each in a worker.
 *
 * @param input the puzzles to check against; with none, the classic rules on the board that a model takes
 */
public record ModelChecker(List<Puzzle> input, int grids, Duration timeout) {
    /** Posting constraints takes milliseconds, so an endless loop need not use up the whole time limit. */
    private static final Duration FIRST_CALL = Duration.ofSeconds(10);

    /** What the model prints when it is first posted goes to {@code printed}. */
    public Mark check(String name, ModelSubject subject, Optional<Sandbox> sandbox, Consumer<String> printed) {
        List<Puzzle> puzzles = input.isEmpty() ? List.of(Puzzle.empty(Layout.classic(subject.side()))) : input;
        try (ModelWorker worker = new ModelWorker(subject, sandbox)) {
            printed.accept(worker.printedOn(
                    Puzzle.empty(puzzles.get(0).layout()), Collections.min(List.of(timeout, FIRST_CALL))));
            ModelCheck check = Examination.of(new AskedModel(worker, timeout), puzzles, grids);
            String remarks = check.verdict() == Verdict.FAIL ? worker.ask(StudentModel::remarks, timeout) : "";
            return ModelReport.of(name, (subject.changes() + " " + remarks).strip(), check);
        } catch (Untested stuck) {
            return ModelReport.of(
                    name, subject.changes(), ModelCheck.unknown(puzzles, String.valueOf(stuck.getMessage())));
        }
    }
}
