package crosscheck.cp.export;

import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A puzzle as clauses for a SAT solver. Variable {@code cell * side + digit} says that the cell holds the digit. Those
 * decide all the others, so the clauses have one model per solution.
 */
public final class Dimacs {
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
            out.write("c Those above " + side * side * side + " are the running sums of cages.\n");
        }
        out.write("p cnf " + counted.variables + " " + counted.clauses + "\n");
        new Dimacs(puzzle, out).writeClauses();
    }

    private void writeClauses() throws IOException {
        Layout layout = puzzle.layout();
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            out.write("c " + layout.cellName(cell) + " holds one of its candidates\n");
            writeCell(cell);
        }
        for (Rule rule : layout.rules()) {
            if (rule instanceof Rule.Sum sum) {
                out.write("c " + rule.label() + " sums to " + sum.total() + "\n");
                writeSum(sum);
            } else {
                out.write("c " + rule.label() + " repeats no digit\n");
                writeDiffer(rule.cells());
            }
        }
    }

    private void writeCell(int cell) throws IOException {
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

    private void writeDiffer(List<Integer> cells) throws IOException {
        for (int digit = 1; digit <= side; digit++) {
            int placed = digit;
            int[] places = cells.stream().mapToInt(cell -> holds(cell, placed)).toArray();
            atMostOne(places);
            if (cells.size() == side) {
                // This follows from the rest, but a solver would need a long proof to see it.
                clause(places);
            }
        }
    }

    /** A variable for each running sum that can still reach the total. A cell's digit links two of them, both ways. */
    private void writeSum(Rule.Sum rule) throws IOException {
        Map<Integer, Integer> before = Map.of(0, ++variables);
        clause(variables);
        for (int done = 1; done <= rule.cells().size(); done++) {
            int left = rule.cells().size() - done;
            Map<Integer, Integer> after = new TreeMap<>();
            for (int sum = Math.max(done, rule.total() - left * side);
                    sum <= Math.min(done * side, rule.total() - left);
                    sum++) {
                after.put(sum, ++variables);
            }
            int cell = rule.cells().get(done - 1);
            link(before, cell, 1, after);
            link(after, cell, -1, before);
            before = after;
        }
    }

    /** A sum on one side and the cell's digit imply the sum on the other. If there is none, they exclude each other. */
    private void link(Map<Integer, Integer> from, int cell, int direction, Map<Integer, Integer> to)
            throws IOException {
        for (Map.Entry<Integer, Integer> sum : from.entrySet()) {
            for (int digit = 1; digit <= side; digit++) {
                Integer reached = to.get(sum.getKey() + direction * digit);
                if (reached == null) {
                    clause(-sum.getValue(), -holds(cell, digit));
                } else {
                    clause(-sum.getValue(), -holds(cell, digit), reached);
                }
            }
        }
    }

    private void atMostOne(int[] literals) throws IOException {
        for (int i = 0; i < literals.length; i++) {
            for (int j = i + 1; j < literals.length; j++) {
                clause(-literals[i], -literals[j]);
            }
        }
    }

    private int holds(int cell, int digit) {
        return cell * side + digit;
    }

    private void clause(int... literals) throws IOException {
        clauses++;
        StringBuilder line = new StringBuilder();
        for (int literal : literals) {
            line.append(literal).append(' ');
        }
        out.append(line.append("0\n"));
    }
}
