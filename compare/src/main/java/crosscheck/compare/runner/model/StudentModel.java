package crosscheck.compare.runner.compiled;

import crosscheck.cp.choco.CellModel;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.variables.IntVar;

/** A student's class with the method {@code void post(Model model, IntVar[][] cells)}, which may be static. */
public final class StudentModel implements Solver {
    public static final String SIGNATURE = "void post(Model model, IntVar[][] cells)";

    private final Class<?> type;
    private final Method post;

    public StudentModel(Method post) {
        this.type = post.getDeclaringClass();
        this.post = post;
        post.setAccessible(true);
    }

    /** The one model among the classes of a source file. None of its code runs yet. */
    public static StudentModel among(Classes classes) {
        List<Method> methods = postMethods(classes);
        if (methods.size() != 1) {
            throw new BadInputException(
                    "a model is one class with the method " + SIGNATURE + ", but the file has " + methods.size());
        }
        return new StudentModel(methods.get(0));
    }

    /** Whether one of the classes has the method. None of their code runs. */
    public static boolean isAmong(Classes classes) {
        return !postMethods(classes).isEmpty();
    }

    private static List<Method> postMethods(Classes classes) {
        return classes.types().stream()
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.getName().equals("post")
                        && !Modifier.isAbstract(method.getModifiers())
                        && List.of(method.getParameterTypes()).equals(List.of(Model.class, IntVar[][].class)))
                .toList();
    }

    /** A new model of the empty board, with the student's constraints but nothing that they said about search. */
    public CellModel constraintsOn(Layout layout) {
        CellModel board = CellModel.blank(new Model(SettingsBuilder.prod().build()), layout);
        postOn(board);
        board.model().clearObjective();
        board.model().getSolver().hardReset();
        return board;
    }

    /** It is taken on trust: where the model does not fit the rules, the checker will say so. */
    @Override
    public boolean supports(Layout layout) {
        return true;
    }

    @Override
    public Search prepare(Puzzle puzzle) {
        return CellModel.of(new Model(), puzzle).map(this::search).orElse(Search.NO_SOLUTION);
    }

    private Search search(CellModel board) {
        postOn(board);
        Model model = board.model();
        model.getSolver().makeCompleteStrategy(true);
        return (limit, deadline, sink) -> {
            // A variable of the student's that the cells do not decide would bring the same grid again.
            if (limit > 1 && model.getNbVars() > board.layout().cellCount()) {
                model.getSolver().setNoGoodRecordingFromSolutions(board.cells());
            }
            return board.search().run(limit, deadline, sink);
        };
    }

    /** Calls the student's method. */
    private void postOn(CellModel board) {
        int side = board.layout().side();
        IntVar[] cells = board.cells();
        IntVar[][] rows = new IntVar[side][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(cells, row * side, (row + 1) * side));
        try {
            post.invoke(
                    Modifier.isStatic(post.getModifiers()) ? null : SolverSubject.instance(type), board.model(), rows);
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
        if (board.model().getSolver().getSearchState() != SearchState.NEW) {
            throw new BadInputException(this + ".post runs the solver; it should only post constraints");
        }
    }

    @Override
    public String toString() {
        return type.getSimpleName();
    }
}
