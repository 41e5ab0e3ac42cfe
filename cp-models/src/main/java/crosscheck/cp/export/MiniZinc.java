package crosscheck.cp.export;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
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
        out.write("include \"all_different.mzn\";\n\n");
        out.write("int: side = " + layout.side() + ";\n");
        out.write("array[1..side, 1..side] of var 1..side: x;\n\n");
        writeCandidates(puzzle, out);
        out.write("\n% The rules\n");
        for (Rule rule : layout.rules()) {
            String cells =
                    rule.cells().stream().map(cell -> variable(layout, cell)).collect(joining(", ", "[", "]"));
            String constraint = rule instanceof Rule.Sum sum
                    ? "sum(" + cells + ") = " + sum.total()
                    : "all_different(" + cells + ")";
            out.write("constraint " + constraint + "; % " + rule.label() + "\n");
        }
        out.write("\nsolve satisfy;\n\n");
        out.write("output [join(\"" + (layout.side() > 9 ? " " : "")
                + "\", [show(x[r, c]) | r, c in 1..side]), \"\\n\"];\n");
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
