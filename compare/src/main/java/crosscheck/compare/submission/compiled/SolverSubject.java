package crosscheck.compare.submission.compiled;

import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.SolverAnswerer;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Solver;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;

/** A user's class that implements {@link Solver}. One instance gets puzzle after puzzle. */
public record SolverSubject(Classes classes, String className) implements Subject {
    /** The first such class that can be made. A top-level one comes before those within it. */
    public static Optional<SolverSubject> among(Classes classes, Predicate<Class<?>> wanted) {
        return classes.types().stream()
                .filter(type -> Solver.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
                .filter(type ->
                        Arrays.stream(type.getDeclaredConstructors()).anyMatch(made -> made.getParameterCount() == 0))
                .filter(wanted)
                .min(Comparator.comparing(
                        type -> type.getSimpleName().equals("Solution") ? 0 : type.getEnclosingClass() == null ? 1 : 2))
                .map(type -> new SolverSubject(classes, type.getName()));
    }

    public static Object instance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    public Answerer open(Terms terms) {
        return new SolverAnswerer(this::newSolver, terms);
    }

    private Solver newSolver() throws ReflectiveOperationException {
        return (Solver) instance(Classes.load(className, classes.newLoader()));
    }

    @Override
    public boolean takesClues() {
        return true;
    }

    @Override
    public Predicate<Layout> claims() {
        return SolverAnswerer.claimsOf(this::newSolver);
    }

    @Override
    public String entry() {
        return className;
    }

    @Override
    public String definition() {
        return className + " " + classes.definition();
    }

    @Override
    public boolean solvesOnly() {
        return false;
    }
}
