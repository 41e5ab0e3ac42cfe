package crosscheck.compare.teach.reading;

import com.google.ortools.sat.CpModel;
import crosscheck.compare.submission.compiled.Classes;
import crosscheck.compare.submission.compiled.SolverSubject;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** A student's method {@code post}, which may be static. It takes a library's model, its cells, and perhaps the {@link Puzzle}. */
public record PostMethod(Method method) {
    private static final List<Class<?>> CHOCO = List.of(Model.class, IntVar[][].class, Puzzle.class);
    private static final List<Class<?>> CP_SAT =
            List.of(CpModel.class, com.google.ortools.sat.IntVar[][].class, Puzzle.class);

    /** A method that takes the puzzle may have a helper of the same name that does not, so it comes alone. */
    static List<PostMethod> among(Classes classes) {
        List<PostMethod> all = classes.types().stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.getName().equals("post") && !Modifier.isAbstract(method.getModifiers()))
                .map(PostMethod::new)
                .filter(post -> post.takes(CHOCO) || post.takes(CP_SAT))
                .toList();
        List<PostMethod> whole = all.stream().filter(PostMethod::takesPuzzle).toList();
        return whole.isEmpty() ? all : whole;
    }

    private boolean takes(List<Class<?>> types) {
        return List.of(method.getParameterTypes()).equals(takesPuzzle() ? types : types.subList(0, 2));
    }

    boolean takesPuzzle() {
        return method.getParameterCount() == 3;
    }

    boolean isChoco() {
        return takes(CHOCO);
    }

    public StudentModel model() {
        method.setAccessible(true);
        return isChoco() ? new ChocoModel(this) : new CpSatModel(this);
    }

    /** Calls it with the cells in rows. */
    void call(Object model, Object[] cells, Puzzle puzzle) {
        int side = puzzle.layout().side();
        Object[][] rows = (Object[][]) Array.newInstance(cells.getClass(), side);
        Arrays.setAll(rows, row -> Arrays.copyOfRange(cells, row * side, (row + 1) * side));
        try {
            method.invoke(
                    Modifier.isStatic(method.getModifiers())
                            ? null
                            : SolverSubject.instance(method.getDeclaringClass()),
                    Arrays.copyOf(new Object[] {model, rows, puzzle}, method.getParameterCount()));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new BadInputException(this + " needs a constructor without parameters, or a static post method");
        }
        if (!new HashSet<>(List.of(cells))
                .containsAll(Arrays.stream(rows)
                        .flatMap(Stream::ofNullable)
                        .flatMap(Arrays::stream)
                        .toList())) {
            throw new BadInputException(
                    this + ".post puts new variables into cells; constrain the ones that are there");
        }
    }

    @Override
    public String toString() {
        return method.getDeclaringClass().getSimpleName();
    }
}
