package crosscheck.puzzles.generate;

import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.random.RandomGenerator;

/** The kinds of clue that the generator draws to fit a solution. */
public enum DrawnClues {
    KILLER,
    KENKEN,
    THERMOMETER,
    ARROW,
    KROPKI,
    INEQUALITY;

    /** The kind that users write this way. */
    public static DrawnClues named(String name) {
        return Choice.named(name, "clue", values());
    }

    /** Clues of these kinds that are true of the solution. */
    static List<Clue> draw(Set<DrawnClues> kinds, Layout layout, Grid solution, RandomGenerator random) {
        Marks marks = new Marks(layout, solution, random);
        List<Clue> clues = new ArrayList<>();
        for (DrawnClues kind : kinds.stream().sorted().toList()) {
            clues.addAll(
                    switch (kind) {
                        case KILLER -> Cages.killer(layout, solution, random);
                        case KENKEN -> Cages.kenken(layout, solution, random);
                        case THERMOMETER -> marks.thermometers();
                        case ARROW -> marks.arrows();
                        case KROPKI -> marks.dots();
                        case INEQUALITY -> marks.inequalities();
                    });
        }
        return clues;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
