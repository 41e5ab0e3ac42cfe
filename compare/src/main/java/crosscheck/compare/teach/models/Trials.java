package crosscheck.compare.teach.models;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.compare.worker.CompileException;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Uses a model as its author would: posts it on puzzles, lists their solutions, and compares those with the true ones. */
final class Trials {
    private static final int PUZZLES = 300;

    /** A propagator that cannot be read may go wrong in only a few states. */
    private static final int TIMES_AS_MANY_IF_UNREAD = 10;

    private static final int MOST_SOLUTIONS = 12;
    private static final Duration EACH = Duration.ofSeconds(2);

    /** A right model that propagates little may take long on each puzzle. */
    private static final Duration MADE_PUZZLES = Duration.ofSeconds(5);

    private final StudentModel student;
    private final Boards boards;
    private final Deadline deadline;
    private final Solver truth = Engine.AUTO.create();
    private Optional<Finding> tooWeak = Optional.empty();
    private Optional<Finding> tooStrong = Optional.empty();
    private int right;

    Trials(StudentModel student, Boards boards, Deadline deadline) {
        this.student = student;
        this.boards = boards;
        this.deadline = deadline;
    }

    Optional<Finding> tooWeak() {
        return tooWeak;
    }

    Optional<Finding> tooStrong() {
        return tooStrong;
    }

    /** Tries puzzles that it makes, and then the input's, until one goes wrong. */
    Finding run(List<Puzzle> input) {
        boolean isRead =
                student.formula(Puzzle.empty(boards.layouts().get(0))).unread().isEmpty();

        int made = PUZZLES * (isRead ? 1 : TIMES_AS_MANY_IF_UNREAD) / student.cost();
        // A larger board with few givens can take any solver long.
        double fewest = boards.layouts().get(0).side() > 9 ? 0.55 : 0.3;
        tryAll(boards.puzzles(made, fewest + 0.3, fewest), deadline.within(MADE_PUZZLES));
        tryAll(
                boards.spoilt(made / 4 + 1, fewest + 0.2).filter(this::isTaken),
                deadline.within(MADE_PUZZLES.dividedBy(4)));
        int before = right;
        List<Puzzle> own = input.stream()
                .filter(puzzle -> !puzzle.equals(Puzzle.empty(puzzle.layout()))
                        || puzzle.layout().hasExtraRules())
                .toList();
        tryAll(own.stream(), deadline);
        if (tooWeak.or(() -> tooStrong).isPresent()) {
            return new Finding(Finding.Status.REFUTED, "That is how the grid above was found.");
        }
        return right == 0
                ? new Finding(Finding.Status.UNKNOWN, "It finished no puzzle in time.")
                : new Finding(
                        Finding.Status.SAMPLED,
                        "It gave the right solutions of " + Numbers.count(before, "random puzzle")
                                + (own.isEmpty()
                                        ? "."
                                        : ", and of " + Numbers.whole(right - before) + " of the input's "
                                                + Numbers.whole(own.size()) + "."));
    }

    /** A model may refuse a puzzle that has no solution, by an exception or an assertion. */
    private boolean isTaken(Puzzle puzzle) {
        try {
            student.prepare(puzzle).run(1, deadline.within(EACH), Search.DISCARD);
            return true;
        } catch (IllegalStateException | CompileException refusal) {
            return false;
        }
    }

    private void tryAll(Stream<Puzzle> puzzles, Deadline end) {
        for (Iterator<Puzzle> next = puzzles.iterator();
                tooWeak.isEmpty() && tooStrong.isEmpty() && !end.hasPassed() && next.hasNext(); ) {
            tryOne(next.next(), end);
        }
    }

    private void tryOne(Puzzle puzzle, Deadline end) {
        Set<Grid> found = new LinkedHashSet<>();
        Stop stop = student.prepare(puzzle)
                .run(MOST_SOLUTIONS, end.within(EACH), found::add)
                .stop();
        tooWeak = found.stream()
                .filter(grid -> Checker.check(puzzle, grid).isPresent())
                .findFirst()
                .map(grid -> Refutation.accepts(student, puzzle, grid));
        if (stop == Stop.EXHAUSTED) {
            List<Grid> valid = new ArrayList<>();
            stop = truth.prepare(puzzle).run(found.size() + 1L, end, valid::add).stop();
            tooStrong = valid.stream()
                    .filter(grid -> !found.contains(grid))
                    .findFirst()
                    .map(grid -> Refutation.rejects(student, puzzle, grid));
        }
        right += stop == Stop.OUT_OF_TIME ? 0 : 1;
    }
}
