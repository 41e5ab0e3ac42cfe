package crosscheck.compare.teach;

import crosscheck.compare.compile.Classes;
import crosscheck.cp.choco.CellModel;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import java.lang.reflect.Constructor;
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
import org.jspecify.annotations.Nullable;

/** A student's class with the method {@code void post(Model model, IntVar[][] cells)}, which may be static. */
public final class StudentModel {
    public static final String SIGNATURE = "void post(Model model, IntVar[][] cells)";

    private final Class<?> type;
    private final Method post;

    StudentModel(Method post) {
        this.type = post.getDeclaringClass();
        this.post = post;
        post.setAccessible(true);
    }

    /** The one model among the classes of a source file. None of its code runs yet. */
    static StudentModel among(Classes classes) {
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
        ClassLoader loader = classes.newLoader();
        return classes.names().stream()
                .flatMap(name -> Arrays.stream(load(loader, name).getDeclaredMethods()))
                .filter(method -> method.getName().equals("post")
                        && !Modifier.isAbstract(method.getModifiers())
                        && List.of(method.getParameterTypes()).equals(List.of(Model.class, IntVar[][].class)))
                .toList();
    }

    private static Class<?> load(ClassLoader loader, String name) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("the compiler has just written " + name, e);
        }
    }

    /** A new model of the empty board, with the student's constraints but nothing that they said about search. */
    CellModel constraintsOn(Layout layout) {
        CellModel board = CellModel.blank(new Model(SettingsBuilder.prod().build()), layout);
        postOn(board);
        board.model().clearObjective();
        board.model().getSolver().hardReset();
        return board;
    }

    /** Calls the student's method. */
    void postOn(CellModel board) {
        int side = board.layout().side();
        IntVar[] cells = board.cells();
        IntVar[][] rows = new IntVar[side][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(cells, row * side, (row + 1) * side));
        try {
            post.invoke(instance(), board.model(), rows);
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw threw(e.getCause() == null ? e : e.getCause());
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

    private @Nullable Object instance() throws ReflectiveOperationException {
        if (Modifier.isStatic(post.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** Names what was thrown, and the student's line nearest to it. */
    BadInputException threw(Throwable thrown) {
        String where = Arrays.stream(thrown.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith(type.getName()))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        return new BadInputException(this + " threw " + thrown + where);
    }

    @Override
    public String toString() {
        return type.getSimpleName();
    }
}
