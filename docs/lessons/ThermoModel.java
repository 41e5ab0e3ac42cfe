import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.clue.Thermometer;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.extension.Tuples;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.variables.IntVar;

class ThermoModel {
    void post(Model model, IntVar[][] cells, Puzzle puzzle) {
        for (int i = 0; i < 9; i++) {
            IntVar[] column = new IntVar[9];
            IntVar[] box = new IntVar[9];
            for (int j = 0; j < 9; j++) {
                column[j] = cells[j][i];
                box[j] = cells[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3];
            }
            model.allDifferent(cells[i], "AC").post();
            model.allDifferent(column, "AC").post();
            model.allDifferent(box, "AC").post();
        }
        for (Thermometer clue : puzzle.layout().clues(Thermometer.class)) {
            IntVar[] line = clue.cells().stream().map(cell -> cells[cell / 9][cell % 9]).toArray(IntVar[]::new);
            linear(model, line);
        }
    }

    void linear(Model model, IntVar[] line) {
        for (int i = 1; i < line.length; i++) {
            model.scalar(new IntVar[] {line[i], line[i - 1]}, new int[] {1, -1}, ">=", 1).post();
        }
    }

    void table(Model model, IntVar[] line) {
        Tuples rising = new Tuples(true);
        for (int low = 1; low <= 9; low++) {
            for (int high = low + 1; high <= 9; high++) {
                rising.add(low, high);
            }
        }
        for (int i = 1; i < line.length; i++) {
            model.table(line[i - 1], line[i], rising).post();
        }
    }

    void automaton(Model model, IntVar[] line) {
        FiniteAutomaton rising = new FiniteAutomaton();
        for (int last = 0; last <= 9; last++) {
            rising.setFinal(rising.addState());
        }
        rising.setInitialState(0);
        for (int last = 0; last <= 9; last++) {
            for (int digit = last + 1; digit <= 9; digit++) {
                rising.addTransition(last, digit, digit);
            }
        }
        model.regular(line, rising).post();
    }
}
