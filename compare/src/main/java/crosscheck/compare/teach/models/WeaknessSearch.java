package crosscheck.compare.teach.models;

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
import crosscheck.puzzles.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Asks of the rules: can the model be satisfied while one is broken? A solution is a counter-example, and an exhausted search
 * proves that the model implies them.
 *
 * <p>A rule that is proved may help to prove the others. A row that the model never mentions follows from the other
 * houses of its band, and with those stated strongly, a short search sees it.
 */
final class WeaknessSearch {
    private static final Duration FIRST_EFFORT = Duration.ofMillis(250);

    /** The time for each kind of board that is not the input's own. Those can only add a counter-example. */
    private static final Duration EXTRA_BOARDS = Duration.ofSeconds(4);

    private final StudentModel student;
    private final Deadline deadline;

    WeaknessSearch(StudentModel student, Deadline deadline) {
        this.student = student;
        this.deadline = deadline;
    }

    Finding run(Boards boards) {
        List<Layout> layouts = boards.layouts();
        long rules = layouts.stream().mapToLong(layout -> layout.rules().size()).sum();
        Finding found = new Finding(Status.PROVED, "The model implies each of the " + Numbers.whole(rules) + " rules.");
        Optional<Finding> exposed = hunt(student.seesClues() ? boards.withOneClue() : List.of(), this::ofOneClue);
        for (Layout layout : layouts) {
            found = exposed.isPresent() || found.isRefuted()
                    ? found
                    : found.and(run(Puzzle.empty(layout), List.of(), deadline));
        }
        return found.isRefuted()
                ? found
                : exposed.or(() -> hunt(boards.withGivens(), (puzzle, end) -> run(puzzle, List.of(), end)))
                        .orElse(found);
    }

    private <T> Optional<Finding> hunt(List<T> boards, BiFunction<T, Deadline, Finding> search) {
        Deadline end = deadline.within(EXTRA_BOARDS);
        return boards.stream()
                .map(board -> search.apply(board, end.within(EXTRA_BOARDS.dividedBy(2))))
                .filter(Finding::isRefuted)
                .findFirst();
    }

    /** A model may rely on what the input's boards have in common, such as cages that cover them, and throw on this one. */
    private Finding ofOneClue(Layout layout, Deadline end) {
        try {
            return run(Puzzle.empty(layout), layout.withClues(List.of()).rules(), end);
        } catch (IllegalStateException e) {
            return new Finding(Status.UNKNOWN, "The model does not take this board.");
        }
    }

    /** Tries all open rules together, and then goes round them, with more effort whenever a round proves none. */
    private Finding run(Puzzle puzzle, List<Rule> assumed, Deadline end) {
        if (end.hasPassed()) {
            return outOfTime(puzzle.layout().rules());
        }
        Formula formula = student.formula(puzzle);
        Comparison comparison = new Comparison(formula, puzzle);
        List<Rule> proved = new ArrayList<>(puzzle.layout().rules());
        List<Rule> open = new ArrayList<>(proved.stream()
                .filter(rule -> !assumed.contains(rule) && !comparison.states(rule))
                .toList());
        proved.removeAll(open);
        Probe stray = comparison.straying(end);
        if (!stray.impossible()) {
            return stray.solution()
                    .map(grid -> confirmed(puzzle, grid, formula))
                    .orElseGet(() -> outOfTime(puzzle.layout().rules()));
        }
        Optional<ChocoBreaking> choco =
                student instanceof ChocoModel model && !formula.unread().isEmpty()
                        ? Optional.of(new ChocoBreaking(model, puzzle))
                        : Optional.empty();
        List<List<Rule>> groups = choco.isPresent() ? List.of() : List.of(List.copyOf(open));
        for (int effort = 1;
                !open.isEmpty();
                groups = open.stream().map(List::of).toList()) {
            int before = open.size();
            for (List<Rule> group : groups) {
                Probe probe = choco.isPresent()
                        ? choco.get().breaking(group.get(0), proved, effort, end)
                        : comparison.breaking(
                                group, proved, end.within(FIRST_EFFORT.multipliedBy(effort + (long) group.size())));
                if (probe.solution().isPresent()) {
                    return confirmed(puzzle, probe.solution().get(), formula);
                }
                if (probe.impossible()) {
                    open.removeAll(group);
                    proved.addAll(group);
                } else if (end.hasPassed()) {
                    return outOfTime(open);
                }
            }
            effort *= open.size() == before ? 2 : 1;
        }
        return new Finding(Status.PROVED, "");
    }

    /** A formula says less than the model where a constraint could not be read, so the model itself is asked. */
    private Finding confirmed(Puzzle puzzle, Grid grid, Formula formula) {
        return student.probe(puzzle, grid, deadline).solution().isPresent()
                ? Refutation.accepts(student, puzzle, grid)
                : new Finding(
                        Status.UNKNOWN,
                        formula.unread().stream()
                                .findFirst()
                                .map(name -> "The rules do not follow without " + name + ", which cannot be read.")
                                .orElse("A counter-example could not be confirmed."));
    }

    private static Finding outOfTime(List<Rule> open) {
        return new Finding(
                Status.UNKNOWN,
                "Time ran out with " + Numbers.count(open.size(), "rule") + " undecided, starting with "
                        + open.get(0).label() + ".");
    }
}
