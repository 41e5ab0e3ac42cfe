package crosscheck.compare.runner.call;

import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.Grid;
import java.io.Serializable;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a solver leaves its answer.
 *
 * @param which the argument's number, or the class with the static field
 * @param path fields, methods (which end in "()") and first elements, from the root
 * @param inCell the field or method that holds the digit, if the cells are objects; or else empty text
 */
record Place(Root root, String which, List<String> path, String inCell) implements Serializable {
    static final Place RESULT = new Place(Root.RESULT);
    static final Place BOARD = new Place(Root.BOARD);
    static final Place PRINTED = new Place(Root.PRINTED);

    private static final String FIRST = "[0]";
    private static final int DEEPEST = 3;
    private static final Pattern GETTER =
            Pattern.compile("(?i)(get|to|as|print|show|display|solution|result|answer|extract|convert).*");

    enum Root {
        RESULT,
        /** The very board that it was given. */
        BOARD,
        ARGUMENT,
        RECEIVER,
        /** The objects into which the givens were put, one by one. */
        CELLS,
        STATIC,
        PRINTED
    }

    private Place(Root root) {
        this(root, "", List.of(), "");
    }

    /** The places that hold such a grid after this run, plainest first. Getters are called last. */
    static Stream<Place> holding(Predicate<Grid> wanted, Caller.Run run, Set<String> classes) {
        List<Place> roots = new ArrayList<>(List.of(RESULT, BOARD));
        IntStream.range(0, run.arguments.size())
                .forEach(i -> roots.add(new Place(Root.ARGUMENT, "" + i, List.of(), "")));
        roots.add(new Place(Root.RECEIVER));
        roots.add(new Place(Root.CELLS));
        classes.forEach(name -> roots.add(new Place(Root.STATIC, name, List.of(), "")));
        return Stream.<Supplier<Stream<Place>>>of(
                        () -> roots.stream().flatMap(root -> root.below(run, false)),
                        () -> Stream.of(PRINTED),
                        () -> roots.stream().flatMap(root -> root.below(run, true)))
                .flatMap(Supplier::get)
                .filter(place -> place.read(run).map(Cells::grid).filter(wanted).isPresent());
    }

    /** This place, with each way to read its cells, and the places within it. */
    private Stream<Place> below(Caller.Run run, boolean getters) {
        Object value = value(run);
        Optional<Cells> cells = Cells.of(value, run.side, run.notation);
        if (cells.isPresent()) {
            return Stream.concat(Stream.of(""), steps(cells.get().first(), getters))
                    .map(step -> new Place(root, which, path, step));
        }
        return path.size() == DEEPEST
                ? Stream.empty()
                : steps(value, getters && path.size() <= 1 && path.stream().noneMatch(step -> step.endsWith("()")))
                        .map(step -> new Place(
                                root,
                                which,
                                Stream.concat(path.stream(), Stream.of(step)).toList(),
                                ""))
                        .flatMap(inner -> inner.below(run, getters));
    }

    private static Stream<String> steps(@Nullable Object value, boolean getters) {
        if (value instanceof Optional
                || !(value instanceof String || Cells.elements(value).isEmpty())) {
            return Stream.of(FIRST);
        }
        boolean statics = value instanceof Class;
        return members(value)
                .filter(member -> Modifier.isStatic(member.getModifiers()) == statics && !member.isSynthetic())
                .filter(member -> member instanceof Field
                        || (getters && GETTER.matcher(member.getName()).matches()))
                .map(Place::step)
                .sorted();
    }

    /** What the fields of an object, or the static ones of a class, hold. */
    static Stream<@Nullable Object> fields(Object value) {
        return members(value)
                .filter(member ->
                        member instanceof Field && Modifier.isStatic(member.getModifiers()) == value instanceof Class)
                .map(field -> follow(value, field.getName()));
    }

    private static String step(Member member) {
        return member.getName() + (member instanceof Method ? "()" : "");
    }

    /** The fields, and the methods without parameters, that the user wrote for an object or a class. */
    private static Stream<Member> members(@Nullable Object value) {
        return Stream.<Class<?>>iterate(
                        value == null || value instanceof Class ? (Class<?>) value : value.getClass(),
                        Ways::isUsers,
                        Class::getSuperclass)
                .flatMap(type -> Stream.concat(
                        Arrays.stream(type.getDeclaredFields()),
                        Arrays.stream(type.getDeclaredMethods()).filter(method -> method.getParameterCount() == 0)));
    }

    /** Empty if there is no board here. */
    Optional<Cells> read(Caller.Run run) {
        return Cells.of(value(run), run.side, run.notation)
                .map(cells -> inCell.isEmpty() ? cells : cells.map(cell -> follow(cell, inCell)))
                .map(cells -> root == Root.BOARD ? cells : cells.over(run.givens));
    }

    @Nullable
    Object value(Caller.Run run) {
        Object value =
                switch (root) {
                    case RESULT -> run.result;
                    case BOARD -> run.board;
                    case ARGUMENT -> run.arguments.get(Integer.parseInt(which));
                    case RECEIVER -> run.receiver;
                    case CELLS -> run.cells;
                    case STATIC -> Classes.load(which, run.loader());
                    case PRINTED -> Printer.text();
                };
        for (String step : path) {
            value = follow(value, step);
        }
        return value;
    }

    /** What a method without a result gives is what it prints. What throws gives nothing. */
    private static @Nullable Object follow(@Nullable Object value, String step) {
        if (step.equals(FIRST)) {
            List<@Nullable Object> elements = Cells.elements(value);
            return value instanceof Optional<?> optional
                    ? optional.orElse(null)
                    : elements.isEmpty() ? null : elements.get(0);
        }
        try {
            Member member = members(value)
                    .filter(each -> step(each).equals(step))
                    .findFirst()
                    .orElse(null);
            if (member == null) {
                return null;
            }
            ((AccessibleObject) member).setAccessible(true);
            if (member instanceof Method method) {
                Printer.listen();
                Object result = method.invoke(value);
                return method.getReturnType() == void.class ? Printer.text() : result;
            }
            return ((Field) member).get(value);
        } catch (ReflectiveOperationException | LinkageError e) {
            return null;
        }
    }

    /** Whether reading it needs the {@link Printer}. */
    boolean isPrinted() {
        return root == Root.PRINTED || path.stream().anyMatch(step -> step.endsWith("()"));
    }

    /** A phrase for users, unless it is the board or the result itself. */
    Optional<String> remark() {
        String inner = String.join(".", path).replace("." + FIRST, FIRST);
        return root == Root.PRINTED
                ? Optional.of("answer printed")
                : root == Root.ARGUMENT && path.isEmpty()
                        ? Optional.of("answer in argument " + (Integer.parseInt(which) + 1))
                        : Optional.of("answer in " + inner).filter(any -> !path.isEmpty());
    }
}
