package crosscheck.compare.teach;

import crosscheck.compare.compile.Classes;
import crosscheck.compare.worker.Recipe;
import crosscheck.puzzles.Solver;

/** Enters a {@link StudentModel} in a race. */
public record StudentRecipe(Classes classes) implements Recipe.Java {
    @Override
    public Solver create(int limit) {
        return new StudentSolver(StudentModel.among(classes));
    }

    @Override
    public String definition() {
        return "Choco model " + classes.sha256();
    }
}
