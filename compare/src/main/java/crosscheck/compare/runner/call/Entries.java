package crosscheck.compare.runner.call;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The methods and constructors that may be the way into a user's solver, and what their names and signatures tell. */
final class Entries {
    private static final Pattern SOLVE =
            Pattern.compile("(?i)(sudoku_?)?solve_?(sudoku|board|puzzle|grid)?|sudoku_?solver");
    private static final Pattern SOLVING = Pattern.compile(
            "(?i)(?!(is|print|show|display|check|test)[a-z_]*).*(solve(?!d)|solution|backtrack|resolv).*");

    private final String named;
    private final CallGraph graph;
    private final List<Executable> ranked;

    /** {@code named} is as for {@link EntrySearch#find}. */
    Entries(List<Class<?>> types, String named, CallGraph graph) {
        this.named = named;
        this.graph = graph;
        ranked = types.stream()
                .flatMap(type -> Stream.<Executable>concat(
                        Ways.inOrder(type.getDeclaredMethods()), Ways.inOrder(type.getDeclaredConstructors())))
                .filter(code -> named.isEmpty() ? isCalledSolve(code) || graph.maySearch(code) : isNamed(code))
                .sorted(Comparator.comparing(this::rank))
                .toList();
    }

    /** The likeliest first. */
    List<Executable> ranked() {
        return ranked;
    }

    boolean areNamedByUser() {
        return !named.isEmpty();
    }

    static boolean isCalledSolve(Executable code) {
        return SOLVE.matcher(code.getName()).matches();
    }

    /** Whether its name or the user says that it solves. */
    boolean isForSolving(Executable code) {
        return areNamedByUser() || SOLVING.matcher(code.getName()).matches();
    }

    private boolean isNamed(Executable code) {
        String full = (code instanceof Method ? code.getDeclaringClass().getName() + "." : "") + code.getName();
        return ("." + full.replace('$', '.')).endsWith("." + named.replace('$', '.'));
    }

    private int rank(Executable code) {
        return 100 * kind(code)
                + (Modifier.isPrivate(code.getModifiers()) ? 10 : 0)
                + (code.getDeclaringClass().getSimpleName().equals("Solution") ? 0 : 1);
    }

    /** How unlike a solver's way in it looks. The lowest is tried first. */
    private int kind(Executable code) {
        String name = code.getName();
        if (isLeetCodes(code)) {
            return 0;
        }
        if (name.equals("main")) {
            return 9;
        }
        if (!(code instanceof Method)) {
            return 6;
        }
        if (SOLVING.matcher(name).matches()) {
            return (graph.isRoot(code) ? 1 : 3) + (isCalledSolve(code) ? 0 : 1);
        }
        return graph.isRoot(code) ? 5 : 7;
    }

    static boolean isLeetCodes(Executable code) {
        return code instanceof Method method
                && method.getName().equals("solveSudoku")
                && method.getReturnType() == void.class
                && !Modifier.isStatic(method.getModifiers())
                && List.of(method.getParameterTypes()).equals(List.of(char[][].class));
    }

    /** There, blanks are dots. */
    static boolean isOnLeetCode(Executable code) {
        return isLeetCodes(code) && code.getDeclaringClass().getSimpleName().equals("Solution");
    }

    static boolean returnsItsBoard(Executable code) {
        return code instanceof Method method
                && method.getParameterCount() == 1
                && method.getReturnType() == method.getParameterTypes()[0]
                && method.getReturnType().isArray();
    }

    /** Whether it is plainly the solver: no helper, and not a lesser method beside one that is named for solving. */
    boolean isTheSolver(Executable code) {
        return areNamedByUser()
                || isLeetCodes(code)
                || (code instanceof Method
                        && SOLVING.matcher(code.getName()).matches()
                        && graph.isRoot(code)
                        && code.getName().equals(ranked.get(0).getName()));
    }
}
