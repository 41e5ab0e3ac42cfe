package crosscheck.compare.teach.explain;

import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Drawing;
import crosscheck.puzzles.format.Entry;
import java.util.List;

/** A numbered line per step, then the totals and the diagnosis. */
public final class TextExplanation {
    private TextExplanation() {}

    public static String of(Walkthrough walkthrough, Diagnosis diagnosis) {
        StringBuilder out = new StringBuilder();
        Entry.Valid entry = walkthrough.entry();
        Puzzle puzzle = entry.puzzle();
        if (!puzzle.layout().isClassic()) {
            out.append(String.join("\n", puzzle.layout().sentences()) + "\n\n");
        }
        List<Step> steps = walkthrough.steps();
        String line = "%" + Integer.toString(steps.size()).length() + "s  %s\n";
        for (int i = 0; i < steps.size(); i++) {
            out.append(line.formatted(i + 1, steps.get(i).text()));
        }
        out.append("\n" + walkthrough.summary() + "\n" + diagnosis.text(entry) + "\n");
        List<Grid> grids =
                diagnosis.kind() == Diagnosis.Kind.NONE && !diagnosis.cells().isEmpty()
                        ? List.of(Grid.of(
                                puzzle.layout().cellCount(),
                                cell -> diagnosis.cells().contains(cell)
                                        ? puzzle.givens().digit(cell)
                                        : 0))
                        : diagnosis.solutions();
        for (Grid grid : grids) {
            out.append("\n" + String.join("\n", Drawing.lines(puzzle.layout(), grid, entry.alphabet())) + "\n");
        }
        return out.toString();
    }
}
