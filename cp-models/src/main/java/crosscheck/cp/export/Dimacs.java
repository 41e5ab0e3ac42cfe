package crosscheck.cp.export;

import static java.util.Objects.requireNonNull;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.implied.Clauses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/**
 * A puzzle as clauses for a SAT solver. Variable {@code cell * side + digit} says that the cell holds the digit. Those
 * decide all the others, so the clauses have one model per solution.
 */
public final class Dimacs implements Clauses {
    private final Puzzle puzzle;
    private final int side;
    private final Writer out;
    private int variables;
    private long clauses;

    private Dimacs(Puzzle puzzle, Writer out) {
        this.puzzle = puzzle;
        this.side = puzzle.layout().side();
        this.out = out;
        variables = side * side * side;
    }

    public static void write(Puzzle puzzle, Writer out) throws IOException {
        // The header counts the clauses, and a large board has too many to hold, so they are made twice.
        Dimacs counted = new Dimacs(puzzle, Writer.nullWriter());
        counted.writeClauses();
        int side = counted.side;
        out.write("c Sudoku, " + puzzle.layout() + "\n");
        out.write("c Variable " + side * side + " * (r - 1) + " + side
                + " * (c - 1) + d is true when row r, column c holds d.\n");
        if (counted.variables > side * side * side) {
            out.write("c Those above " + side * side * side
                    + " are states and steps of automata, such as a cage's running sum.\n");
        }
        out.write("p cnf " + counted.variables + " " + counted.clauses + "\n");
        try {
            new Dimacs(puzzle, out).writeClauses();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private void writeClauses() {
        Layout layout = puzzle.layout();
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            write("c " + layout.cellName(cell) + " holds one of its candidates\n");
            writeCell(cell);
        }
        for (Rule rule : layout.rules()) {
            String says = rule.match(
                    differ -> " repeats no digit",
                    sum -> sum.isPlain() ? " sums to " + sum.total() : "",
                    pair -> "",
                    automaton -> "");
            write("c " + rule.label() + says + "\n");
            rule.visit(
                    differ -> addDiffer(differ, side),
                    this::addSum,
                    this::addPair,
                    automaton -> addAutomaton(automaton, side));
        }
    }

    private void writeCell(int cell) {
        int[] digits =
                IntStream.rangeClosed(1, side).map(digit -> holds(cell, digit)).toArray();
        clause(digits);
        atMostOne(digits);
        for (int digit = 1; digit <= side; digit++) {
            if (!puzzle.allows(cell, digit)) {
                clause(-holds(cell, digit));
            }
        }
    }

    @Override
    public void addSum(Rule.Sum sum) {
        addAutomaton(sum.asAutomaton(side), side);
    }

    @Override
    public void atMostOne(int... literals) {
        for (int i = 0; i < literals.length; i++) {
            for (int j = i + 1; j < literals.length; j++) {
                clause(-literals[i], -literals[j]);
            }
        }
    }

    @Override
    public int holds(int cell, int digit) {
        return cell * side + digit;
    }

    @Override
    public int newVariable() {
        return ++variables;
    }

    @Override
    public int not(int literal) {
        return -literal;
    }

    @Override
    public void clause(int... literals) {
        clauses++;
        StringBuilder line = new StringBuilder();
        for (int literal : literals) {
            line.append(literal).append(' ');
        }
        write(line.append("0\n"));
    }

    private void write(CharSequence text) {
        Uncheck.run(() -> out.append(text));
    }
}
