package crosscheck.compare.teach.models;

import crosscheck.compare.judge.Verdict;
import crosscheck.compare.marking.Mark;
import crosscheck.compare.teach.reading.ModelSubject;
import crosscheck.compare.teach.reading.ModelWorker;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.compare.worker.Job;
import crosscheck.compare.worker.Untested;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Checks students' models, each in a worker.
 *
 * @param input the puzzles to check against; with none, the classic rules on the board that a model takes
 */
public record ModelChecker(List<Puzzle> input, int grids, Duration timeout) {
    private record Check(String name, ModelSubject subject, List<String> input, int grids, Duration timeout)
            implements Job<Mark> {
        @Override
        public Mark run() {
            List<Puzzle> puzzles = input.stream().map(PuzzleJson::read).toList();
            StudentModel model = subject.model();
            ModelCheck check = ModelCheck.of(model, puzzles, grids, timeout);
            return ModelReport.of(
                    name,
                    (subject.changes() + " " + (check.verdict() == Verdict.PASS ? "" : model.remarks())).strip(),
                    check);
        }
    }

    /** What the model prints when it is first posted goes to {@code printed}. */
    public Mark check(String name, ModelSubject subject, Consumer<String> printed) throws IOException {
        List<Puzzle> puzzles = input.isEmpty() ? List.of(Puzzle.empty(Layout.classic(subject.side()))) : input;
        try (ModelWorker worker = new ModelWorker(subject)) {
            printed.accept(worker.postOnce(Puzzle.empty(puzzles.get(0).layout()), timeout));
            return worker.perform(
                    new Check(
                            name,
                            subject,
                            puzzles.stream().map(PuzzleJson::write).toList(),
                            grids,
                            timeout),
                    timeout);
        } catch (Untested stuck) {
            return ModelReport.of(
                    name, subject.changes(), ModelCheck.unknown(puzzles, String.valueOf(stuck.getMessage())));
        }
    }
}
