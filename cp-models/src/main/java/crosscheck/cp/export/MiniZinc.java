package crosscheck.cp.export;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Transitions;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** A puzzle as a MiniZinc model: a variable per cell, and a constraint per rule. It prints the solution on a line. */
public final class MiniZinc {
    private MiniZinc() {}

    public static void write(Puzzle puzzle, Writer out) throws IOException {
        Layout layout = puzzle.layout();
        out.write("% Sudoku, " + layout + "\n");
        for (String constraint : layout.rules().stream()
                .map(MiniZinc::globalConstraint)
                .distinct()
                .toList()) {
            out.write(constraint.isEmpty() ? "" : "include \"" + constraint + ".mzn\";\n");
        }
        out.write("\n");
        out.write("int: side = " + layout.side() + ";\n");
        out.write("array[1..side, 1..side] of var 1..side: x;\n\n");
        writeCandidates(puzzle, out);
        out.write("\n% The rules\n");
        for (Rule rule : layout.rules()) {
            String cells =
                    rule.cells().stream().map(cell -> variable(layout, cell)).collect(joining(", ", "[", "]"));
            String constraint = rule.match(
                    differ -> "all_different(" + cells + ")",
                    sum -> sum.isPlain() ? "sum(" + cells + ") = " + sum.total() : linear(sum, layout),
                    pair -> "table(" + cells + ", " + matrix(pair.table()) + ")",
                    automaton -> regular(cells, automaton.transitions(), layout.side()));
            out.write("constraint " + constraint + "; % " + rule.label() + "\n");
        }
        out.write("\nsolve satisfy;\n\n");
        out.write("output [join(\"" + (layout.side() > 9 ? " " : "")
                + "\", [show(x[r, c]) | r, c in 1..side]), \"\\n\"];\n");
    }

    private static String globalConstraint(Rule rule) {
        return rule.match(differ -> "all_different", sum -> "", pair -> "table", automaton -> "regular");
    }

    private static String linear(Rule.Sum sum, Layout layout) {
        String terms = IntStream.range(0, sum.cells().size())
                .mapToObj(i -> sum.coefficients().get(i) + " * "
                        + variable(layout, sum.cells().get(i)))
                .collect(joining(" + "))
                .replace("+ -", "- ");
        return terms + (sum.least() == sum.most() ? " = " + sum.least() : " in " + sum.least() + ".." + sum.most());
    }

    /** MiniZinc numbers the states from 1, and writes 0 for none. */
    private static String regular(String cells, Transitions transitions, int side) {
        int states = transitions.stateCount();
        int[][] next = new int[states][side];
        for (int state = 0; state < states; state++) {
            for (int digit = 1; digit <= side; digit++) {
                next[state][digit - 1] = transitions.next(state, digit) + 1;
            }
        }
        return "regular(" + cells + ", " + states + ", side, " + matrix(next) + ", 1, {" + states + "})";
    }

    private static String matrix(int[][] rows) {
        return Arrays.stream(rows)
                .map(row -> Arrays.stream(row).mapToObj(Integer::toString).collect(joining(",")))
                .collect(joining(" | ", "[| ", " |]"));
    }

    private static void writeCandidates(Puzzle puzzle, Writer out) throws IOException {
        Layout layout = puzzle.layout();
        String format = layout.side() > 9 ? "%2d" : "%d";
        out.write("% The givens, with 0 for a blank\narray[1..side, 1..side] of 0..side: given = [|\n");
        for (int row = 0; row < layout.side(); row++) {
            out.write(IntStream.range(row * layout.side(), (row + 1) * layout.side())
                    .mapToObj(cell ->
                            String.format(Locale.ROOT, format, puzzle.givens().digit(cell)))
                    .collect(joining(", ", "  ", row + 1 < layout.side() ? " |\n" : " |];\n")));
        }
        out.write("constraint forall(r, c in 1..side where given[r, c] > 0)(x[r, c] = given[r, c]);\n");
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            int[] digits = Digits.toArray(puzzle.candidates(cell));
            if (digits.length != 1 && digits.length != layout.side()) {
                String set = Arrays.stream(digits).mapToObj(Integer::toString).collect(joining(", ", "{", "}"));
                out.write("constraint " + variable(layout, cell) + " in " + set + "; % pencilmarks\n");
            }
        }
    }

    private static String variable(Layout layout, int cell) {
        return "x[" + (layout.row(cell) + 1) + "," + (layout.column(cell) + 1) + "]";
    }
}
