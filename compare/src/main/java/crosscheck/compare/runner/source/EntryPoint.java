package crosscheck.compare.runner.source;

import crosscheck.compare.output.Words;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Solver;
import java.io.Serializable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a user's solver is called.
 *
 * @param className the binary name of its class
 * @param method its name, or empty text for {@link Form#SOLVER}
 */
public record EntryPoint(Form form, String className, String method) implements Serializable {
    private static final Pattern NAME = Pattern.compile("(?i)(sudoku_?)?solve(?!d).*");

    /** A possible entry point. The lowest rank wins: the others are taken for its helpers. */
    private record Ranked(EntryPoint entry, int rank) {}

    /** Whether a method that takes just a board is an entry point, if it has this name. */
    static boolean isName(String method) {
        return NAME.matcher(method).matches();
    }

    /** The likeliest entry point of these classes. None of their code runs. */
    static Optional<EntryPoint> find(Classes classes) {
        ClassLoader loader = classes.newLoader();
        List<Ranked> all = classes.names().stream()
                .filter(name -> !name.endsWith("-info"))
                .flatMap(name -> candidates(Classes.load(name, loader)))
                .toList();
        int best = all.stream().mapToInt(Ranked::rank).min().orElse(0);
        List<EntryPoint> likeliest = all.stream()
                .filter(one -> one.rank() == best)
                .map(Ranked::entry)
                .toList();
        if (likeliest.size() > 1) {
            throw new BadInputException("cannot tell which of "
                    + Words.listed(likeliest.stream()
                            .map(EntryPoint::toString)
                            .sorted()
                            .toList())
                    + " is the entry point; name only one of them solveSudoku");
        }
        return likeliest.stream().findFirst();
    }

    private static Stream<Ranked> candidates(Class<?> type) {
        boolean canBeMade = !Modifier.isAbstract(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors()).anyMatch(made -> made.getParameterCount() == 0);
        if (canBeMade && Solver.class.isAssignableFrom(type)) {
            return Stream.of(new Ranked(new EntryPoint(Form.SOLVER, type.getName(), ""), 100 + rank(type)));
        }
        return methods(type)
                .filter(method -> isName(method.getName()) && method.getParameterCount() == 1)
                .filter(method ->
                        Modifier.isStatic(method.getModifiers()) ? method.getDeclaringClass() == type : canBeMade)
                .flatMap(method -> Stream.of(Form.CHARS, Form.INTS)
                        .filter(form -> method.getParameterTypes()[0] == boardType(form))
                        .map(form -> new Ranked(
                                new EntryPoint(form, type.getName(), method.getName()),
                                rank(method, form) + rank(type))))
                .distinct();
    }

    /** The methods that a class declares, and then those that it inherits. */
    private static Stream<Method> methods(Class<?> type) {
        return Stream.concat(
                Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                        .flatMap(owner -> Arrays.stream(owner.getDeclaredMethods())),
                Arrays.stream(type.getMethods()));
    }

    private static int rank(Method method, Form form) {
        int access =
                Modifier.isPrivate(method.getModifiers()) ? 1000 : Modifier.isPublic(method.getModifiers()) ? 0 : 20;
        int name = method.getName().equalsIgnoreCase("solveSudoku")
                ? 0
                : method.getName().equals("solve") ? 200 : 204;
        return access + name + (form == Form.CHARS ? 0 : 10);
    }

    private static int rank(Class<?> type) {
        return type.getSimpleName().equals("Solution") ? 0 : type.getEnclosingClass() == null ? 1 : 2;
    }

    private static Class<?> boardType(Form form) {
        return form == Form.CHARS ? char[][].class : int[][].class;
    }

    /** Its class, not yet initialised. */
    public Class<?> type(ClassLoader loader) {
        return Classes.load(className, loader);
    }

    /** The method that takes a board. */
    public Method method(ClassLoader loader) {
        return methods(type(loader))
                .filter(one -> one.getName().equals(method)
                        && List.of(one.getParameterTypes()).equals(List.of(boardType(form))))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String toString() {
        return form == Form.SOLVER
                ? className
                : className + "." + method + "(" + boardType(form).getSimpleName() + ")";
    }
}
