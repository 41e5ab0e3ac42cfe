package crosscheck.cp.logic;

import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A model that is posted on a puzzle, as terms of one circuit. Where a constraint could not be read, it says less than the model. */
public final class Formula {
    /** A reader has met a constraint whose meaning it does not know. */
    static final class Unreadable extends RuntimeException {}

    /** A constraint of the model: what users call it, and the truth values that it asserts. */
    record Part(String source, List<Term> truths) {}

    private static final int MOST_NAMED = 10;
    private static final String DOMAIN = "the domain";

    final Circuit circuit = new Circuit();
    final Globals globals = new Globals(circuit);
    final List<Term> cells = new ArrayList<>();
    final List<Part> parts = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();

    /** Adds the variable of the next cell. It may hold any digit, and whatever else the model lets it. */
    Term addCell(Layout layout, Range declared) {
        Term cell = circuit.variable(
                layout.cellName(cells.size()), Range.around(1, layout.side(), declared.low(), declared.high()));
        cells.add(cell);
        return cell;
    }

    /** Says that a variable keeps to these ranges. */
    void restrict(Term variable, List<Range> domain) {
        add(DOMAIN, () -> List.of(circuit.in(variable, domain)));
    }

    void add(String source, Supplier<List<Term>> meaning) {
        try {
            List<Term> truths = meaning.get().stream()
                    .filter(truth -> !truth.equals(Term.TRUE))
                    .toList();
            if (!truths.isEmpty()) {
                parts.add(new Part(source, truths));
            }
        } catch (Unreadable | ArithmeticException e) {
            leaveOut(source);
        }
    }

    void leaveOut(String source) {
        unread.add(source);
    }

    /** The constraints that are left out. */
    public List<String> unread() {
        return Collections.unmodifiableList(unread);
    }

    /** How much the constraints say. It changes if a model posts others for another puzzle. */
    public int size() {
        return unread.size()
                + parts.stream()
                        .filter(part -> !part.source.equals(DOMAIN))
                        .mapToInt(part -> part.truths.size())
                        .sum();
    }

    /** What the first parts assert. */
    List<Term> truths(int partCount) {
        return parts.stream()
                .limit(partCount)
                .flatMap(part -> part.truths.stream())
                .distinct()
                .toList();
    }

    List<Term> truths() {
        return truths(parts.size());
    }

    /** The cells' variables, with the digits of a grid. */
    Map<Integer, Term> holding(Grid grid) {
        return IntStream.range(0, cells.size())
                .boxed()
                .collect(Collectors.toMap(
                        cell -> cells.get(cell).coefficients().firstKey(), cell -> Term.of(grid.digit(cell))));
    }

    /** Whether it is shown in time that the model has no solution. */
    public boolean isContradictory(Deadline deadline) {
        return Prover.satisfy(circuit, truths(), deadline).impossible();
    }

    /** The first constraint with which the model rejects the grid, if that is shown in time. */
    public Optional<String> rejecting(Grid grid, Deadline deadline) {
        IntPredicate rejects =
                count -> Prover.satisfy(circuit, circuit.substitute(truths(count), holding(grid)), deadline)
                        .impossible();
        if (!rejects.test(parts.size())) {
            return Optional.empty();
        }
        int accepting = 0;
        int rejecting = parts.size();
        while (rejecting - accepting > 1) {
            int middle = (accepting + rejecting) / 2;
            if (rejects.test(middle)) {
                rejecting = middle;
            } else {
                accepting = middle;
            }
        }
        return Optional.of(parts.get(rejecting - 1))
                .filter(any -> !deadline.hasPassed())
                .map(this::describe);
    }

    private String describe(Part part) {
        BitSet ofCells = circuit.variables(cells);
        List<String> names = circuit.variables(part.truths).stream()
                .filter(node -> !name(node).isEmpty())
                .mapToObj(node -> name(node)
                        + (ofCells.get(node)
                                ? ""
                                : " (" + circuit.range(node).low() + " to "
                                        + circuit.range(node).high() + ")"))
                .toList();
        return part.source
                + (names.isEmpty()
                        ? ""
                        : ", on " + String.join(", ", names.subList(0, Math.min(MOST_NAMED, names.size()))))
                + (names.size() > MOST_NAMED ? " and others" : "");
    }

    private String name(int variable) {
        return ((Circuit.Variable) circuit.node(variable)).name();
    }
}
