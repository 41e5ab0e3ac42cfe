package crosscheck.compare.teach.models;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.teach.models.Finding.Status;
import crosscheck.compare.teach.reading.ChocoModel;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.cp.logic.Comparison;
import crosscheck.cp.logic.Formula;
import crosscheck.cp.logic.Probe;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks for a valid grid that the model rejects: by proof where its constraints can be read, and otherwise by trying grids. */
final class RejectionSearch {
    private static final Duration PROOF = Duration.ofSeconds(30);
    private static final Duration PROOFS_WITH_GIVENS = Duration.ofSeconds(4);

    private final StudentModel student;
    private final Deadline deadline;
    private int tried;

    RejectionSearch(StudentModel student, Deadline deadline) {
        this.student = student;
        this.deadline = deadline;
    }

    /** How many valid grids the model itself has been asked about. */
    int tried() {
        return tried;
    }

    /** Where there is no proof, so many grids are wanted of a Choco model, and fewer of a slower one. */
    Finding run(Boards boards, int wanted) {
        Finding found = new Finding(Status.PROVED, "Each of the model's constraints follows from the rules.");
        for (Map.Entry<Layout, ValidGrids> each : boards.grids().entrySet()) {
            found = found.and(run(
                    Puzzle.empty(each.getKey()),
                    each.getValue(),
                    wanted / boards.grids().size()));
            if (found.isRefuted()) {
                return found;
            }
        }
        Deadline end = deadline.within(PROOFS_WITH_GIVENS);
        for (Puzzle puzzle : boards.withGivens()) {
            Optional<Grid> rejected = Probe.of(Engine.AUTO.create().prepare(puzzle), end)
                    .solution()
                    .filter(any -> !end.hasPassed())
                    .flatMap(example ->
                            prove(student.formula(puzzle), puzzle, example, end).solution());
            if (rejected.isPresent()) {
                return Refutation.rejects(student, puzzle, rejected.get());
            }
        }
        return found;
    }

    private Finding run(Puzzle empty, ValidGrids few, int wanted) {
        if (few.grids().isEmpty() || deadline.hasPassed()) {
            return few.all() && few.grids().isEmpty()
                    ? new Finding(Status.PROVED, "The rules allow no grid.")
                    : outOfTime();
        }
        Formula formula = student.formula(empty);
        Probe proof = prove(formula, empty, few.grids().get(0), deadline.within(PROOF));
        // A proof is about the formula. A few grids check that against the model itself.
        int count = Math.max(
                1, (proof.isUnknown() ? wanted : Math.min(wanted, few.grids().size())) / student.cost());
        ValidGrids valid =
                count <= few.grids().size() || few.all() ? few : ValidGrids.of(empty.layout(), count, deadline);
        int before = tried;
        Optional<Grid> rejected = proof.solution()
                .or(() -> firstRejected(empty, valid.grids().stream().limit(count)));
        boolean isProved = proof.impossible()
                || (valid.all() && tried - before == valid.grids().size());
        if (rejected.isEmpty() && !isProved && student instanceof ChocoModel choco) {
            rejected = firstRejected(empty, new SuspectGrids(choco, empty, formula.unread(), deadline).stream());
        }
        if (rejected.isPresent()) {
            return Refutation.rejects(student, empty, rejected.get());
        }
        if (isProved) {
            return new Finding(Status.PROVED, "The model rejects none of the valid grids.");
        }
        return deadline.hasPassed()
                ? outOfTime()
                : new Finding(
                        Status.SAMPLED,
                        "The model accepts " + Numbers.count(tried - before, "valid grid")
                                + ". That is evidence, not proof: "
                                + formula.unread().stream()
                                        .findFirst()
                                        .map(name -> name + " cannot be read.")
                                        .orElse("its own variables were not shown to have values for every grid."));
    }

    private Probe prove(Formula formula, Puzzle puzzle, Grid example, Deadline end) {
        return new Comparison(formula, puzzle)
                .rejected(
                        example,
                        grid -> student.probe(puzzle, grid, deadline).impossible(),
                        end.within(Duration.ofNanos(end.remainingNanos() / 2)));
    }

    private Optional<Grid> firstRejected(Puzzle empty, Stream<Grid> grids) {
        return grids.takeWhile(any -> !deadline.hasPassed())
                .filter(grid -> {
                    Probe probe = student.probe(empty, grid, deadline);
                    tried += probe.isUnknown() ? 0 : 1;
                    return probe.impossible();
                })
                .findFirst();
    }

    private Finding outOfTime() {
        return new Finding(Status.UNKNOWN, "Time ran out after " + Numbers.count(tried, "valid grid") + ".");
    }
}
