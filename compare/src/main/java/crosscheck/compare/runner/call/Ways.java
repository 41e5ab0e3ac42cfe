package crosscheck.compare.runner.call;

import crosscheck.compare.runner.Stacks;
import crosscheck.compare.runner.call.Argument.Simple;
import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists the plausible {@link Call}s of a method, likeliest first. None of the user's code runs. */
final class Ways {
    private static final Pattern SIZE =
            Pattern.compile("(?i)n|m|n2|.*(size|len|length|dim|dimension|side|width|height|rows|cols|columns|order)");
    private static final Pattern BOX = Pattern.compile("(?i).*(box|block|sub|square|sqrt|root|region).*");
    private static final Pattern LOADER = Pattern.compile(
            "(?i)(set|init|load|read|parse|fill|build|create|make|prepare|populate|add|put|from|input|enter|import|insert|setup).*");
    private static final int MOST_PARAMETERS = 6;
    private static final int MOST_INSTANCES = 24;

    private static final Pattern DIGIT = Pattern.compile("(?i)(set_?)?(cell_?)?(value|val|data|num|number|digit)");

    private final List<Class<?>> types;
    private final CallGraph graph;

    Ways(List<Class<?>> types, CallGraph graph) {
        this.types = types;
        this.graph = graph;
    }

    static boolean isUsers(@Nullable Class<?> type) {
        return type != null
                && type.getClassLoader() != null
                && Stacks.USERS_LOADER.equals(type.getClassLoader().getName());
    }

    List<Call> of(Executable entry) {
        List<Step> solves = steps(entry, 2);
        List<Call> calls = new ArrayList<>();
        if (entry.getName().equals("main")) {
            Step bare = Step.of(entry, List.of(Simple.ROOM));
            calls.add(new Call(null, List.of(), bare, true, graph.files()));
            calls.add(new Call(null, List.of(), Step.of(entry, List.of(Simple.FILE))));
            return Modifier.isStatic(entry.getModifiers())
                            && List.of(entry.getParameterTypes()).equals(List.of(String[].class))
                    ? calls
                    : List.of();
        }
        boolean needsObject = entry instanceof Method && !Modifier.isStatic(entry.getModifiers());
        List<Argument.@Nullable Instance> receivers = needsObject
                ? new ArrayList<>(instances(entry.getDeclaringClass(), 2))
                : Collections.singletonList(null);
        List<List<Step>> statics = loads(entry.getDeclaringClass(), true, entry, 1);
        // The sum of the three ranks orders them, so that no unlikely choice is exhausted before a likely one is tried.
        for (int sum = 0; sum < solves.size() + receivers.size() + statics.size(); sum++) {
            for (int s = 0; s < statics.size() && s <= sum; s++) {
                for (int r = 0; r < receivers.size() && s + r <= sum; r++) {
                    if (sum - s - r < solves.size()) {
                        calls.add(new Call(receivers.get(r), statics.get(s), solves.get(sum - s - r)));
                    }
                }
            }
        }
        // What the entry calls itself may be the search, which must not be done for it.
        ClassLoader loader = entry.getDeclaringClass().getClassLoader();
        Map<Step, Boolean> isOwnWork = new HashMap<>();
        calls.removeIf(call -> Stream.concat(
                        call.loads().stream(),
                        Stream.ofNullable(call.receiver()).flatMap(made -> made.loads().stream()))
                .anyMatch(load -> isOwnWork.computeIfAbsent(
                        load,
                        key -> !load.arguments().contains(Simple.DIGIT)
                                && load.member(loader) instanceof Method method
                                && graph.reaches(entry, method))));
        return calls;
    }

    /** Ways to make an object of the type or of a subtype, with and without the board in it. */
    private List<Argument.Instance> instances(Class<?> wanted, int depth) {
        List<Argument.Instance> bare = new ArrayList<>();
        List<Argument.Instance> loaded = new ArrayList<>();
        for (Class<?> type : types) {
            if (depth >= 0
                    && wanted.isAssignableFrom(type)
                    && !Modifier.isAbstract(type.getModifiers())
                    && !type.isEnum()
                    && !type.isAnonymousClass()) {
                List<Step> constructors = inOrder(type.getDeclaredConstructors())
                        .flatMap(made -> steps(made, depth - 1).stream().limit(4))
                        .toList();
                for (List<Step> loads : loads(type, false, null, depth)) {
                    constructors.forEach(
                            made -> (loads.isEmpty() ? bare : loaded).add(new Argument.Instance(made, loads)));
                }
            }
        }
        return Stream.concat(bare.stream(), loaded.stream())
                .limit(MOST_INSTANCES)
                .toList();
    }

    /** Nothing; a method or a field that takes the board, or a cell at a time; and each with a method that then prepares. */
    private List<List<Step>> loads(Class<?> type, boolean statics, @Nullable Executable except, int depth) {
        List<Class<?>> owners = Stream.<Class<?>>iterate(type, Ways::isUsers, Class::getSuperclass)
                .toList();
        Predicate<Member> fits = member ->
                Modifier.isStatic(member.getModifiers()) == statics && !member.isSynthetic() && !member.equals(except);
        List<Method> methods = owners.stream()
                .flatMap(owner -> inOrder(owner.getDeclaredMethods()))
                .filter(fits)
                .filter(method -> LOADER.matcher(method.getName()).matches() && !graph.recurses(method))
                .toList();
        List<Step> takers = new ArrayList<>();
        for (Method method : methods) {
            steps(method, Math.min(0, depth - 1)).stream()
                    .filter(step ->
                            step.boardTypes(type.getClassLoader()).findAny().isPresent())
                    .limit(2)
                    .forEach(takers::add);
        }
        for (Method method : methods) {
            List<Class<?>> parameters = List.of(method.getParameterTypes());
            if (parameters.size() == 3
                    && parameters.stream().allMatch(each -> each == int.class || each == char.class)) {
                takers.add(Step.of(method, List.of(Simple.ROW, Simple.COLUMN, Simple.DIGIT)));
                takers.add(Step.of(method, List.of(Simple.DIGIT, Simple.ROW, Simple.COLUMN)));
            }
        }
        owners.stream()
                .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
                .filter(fits)
                .filter(field -> BoardType.of(field.getGenericType())
                        .filter(board -> board.levels().size() == 2 || board.cell() != String.class)
                        .isPresent())
                .forEach(field -> takers.add(Step.of(field, List.of(Simple.BOARD))));
        types.stream()
                .filter(cell -> cell != type && !cell.isInterface())
                .flatMap(cell -> Stream.<Member>concat(
                        inOrder(cell.getDeclaredMethods()), Arrays.stream(cell.getDeclaredFields())))
                .filter(member ->
                        DIGIT.matcher(member.getName()).matches() && !Modifier.isStatic(member.getModifiers()))
                .filter(member -> Step.types(member).size() == 1
                        && Step.types(member).get(0) instanceof Class<?> digit
                        && BoardType.isCell(digit))
                .limit(2)
                .forEach(member -> takers.add(Step.of(member, List.of(Simple.DIGIT))));
        List<Step> sizes = owners.stream()
                .flatMap(owner -> Arrays.stream(owner.getDeclaredFields()))
                .filter(fits.and(field -> !Modifier.isFinal(field.getModifiers())))
                .filter(field -> field.getType() == int.class && guess(field.getName()) != Simple.ZERO)
                .map(field -> Step.of(field, List.of(guess(field.getName()))))
                .toList();
        List<Step> preparations = methods.stream()
                .filter(method -> method.getParameterCount() == 0)
                .map(method -> Step.of(method, List.of()))
                .toList();
        List<List<Step>> loads = new ArrayList<>(List.of(List.of()));
        takers.forEach(taker -> loads.add(List.of(taker)));
        if (!sizes.isEmpty()) {
            loads.add(sizes);
            takers.forEach(taker ->
                    loads.add(Stream.concat(sizes.stream(), Stream.of(taker)).toList()));
        }
        for (Step preparation : preparations) {
            loads.add(List.of(preparation));
            takers.forEach(taker -> loads.add(List.of(taker, preparation)));
        }
        return loads;
    }

    /** Reflection gives members in no fixed order. */
    static <T extends Executable> Stream<T> inOrder(T[] members) {
        return Arrays.stream(members)
                .filter(member -> !member.isSynthetic())
                .sorted(Comparator.comparing(Executable::getParameterCount).thenComparing(Executable::toString));
    }

    /** Ways to fill the parameters: each pattern of numbers with each choice for the rest. */
    private List<Step> steps(Executable code, int depth) {
        List<Parameter> parameters = List.of(code.getParameters());
        if (parameters.size() > MOST_PARAMETERS) {
            return List.of();
        }
        List<List<Argument>> lists = List.of(List.of());
        for (Parameter parameter : parameters) {
            List<Argument> choices = choices(parameter, depth);
            lists = lists.stream()
                    .flatMap(list -> choices.stream()
                            .map(choice -> choice == Simple.BOARD && list.contains(Simple.BOARD) ? Simple.ROOM : choice)
                            .map(choice -> Stream.concat(list.stream(), Stream.of(choice))
                                    .toList()))
                    .limit(MOST_INSTANCES)
                    .toList();
        }
        List<List<Argument>> others = lists;
        return numbers(parameters.stream().filter(Ways::isNumber).toList())
                .flatMap(numbers -> others.stream().map(list -> {
                    Iterator<Simple> next = numbers.iterator();
                    return Step.of(
                            code,
                            list.stream()
                                    .<Argument>map(each -> each == Simple.ZERO ? next.next() : each)
                                    .toList());
                }))
                .distinct()
                .toList();
    }

    private static boolean isNumber(Parameter parameter) {
        return parameter.getType() == int.class || parameter.getType() == long.class;
    }

    private List<Argument> choices(Parameter parameter, int depth) {
        Class<?> type = parameter.getType();
        if (isNumber(parameter)) {
            return List.of(Simple.ZERO);
        }
        if (type == boolean.class) {
            return List.of(Simple.FALSE, Simple.TRUE);
        }
        if (type == File.class || type == Path.class || type == Scanner.class) {
            return List.of(Simple.FILE);
        }
        if (type == String.class) {
            return parameter.getName().matches("(?i).*(file|path|name).*")
                    ? List.of(Simple.FILE)
                    : List.of(Simple.BOARD, Simple.FILE);
        }
        boolean isList = type.isAssignableFrom(ArrayList.class);
        if (BoardType.of(parameter.getParameterizedType()).isPresent()) {
            return isList ? List.of(Simple.BOARD, Simple.ROOM) : List.of(Simple.BOARD);
        }
        if (isUsers(type)) {
            return Stream.<Argument>concat(instances(type, depth).stream(), Stream.of(Simple.NULL))
                    .toList();
        }
        return isList ? List.of(Simple.ROOM) : List.of();
    }

    private static Simple guess(String name) {
        return BOX.matcher(name).matches() ? Simple.BOX : SIZE.matcher(name).matches() ? Simple.SIDE : Simple.ZERO;
    }

    /** What the names suggest, and then other places to start from and other sizes. */
    private static Stream<List<Simple>> numbers(List<Parameter> parameters) {
        List<Simple> guessed =
                parameters.stream().map(parameter -> guess(parameter.getName())).toList();
        int count = guessed.size();
        Stream<List<Simple>> uniform = Stream.of(
                        Simple.ZERO,
                        Simple.SIDE,
                        Simple.BOX,
                        Simple.ONE,
                        Simple.LAST_ROW,
                        Simple.BLANKS,
                        Simple.TWO,
                        Simple.CELLS)
                .flatMap(number -> Stream.of(
                        guessed.stream()
                                .map(each -> each == Simple.ZERO ? number : each)
                                .toList(),
                        Collections.nCopies(count, number)));
        Stream<List<Simple>> oneOff = Stream.of(Simple.MINUS_ONE, Simple.SIDE, Simple.BOX, Simple.ZERO)
                .flatMap(number -> IntStream.range(0, count).mapToObj(changed -> IntStream.range(0, count)
                        .mapToObj(i -> i == changed ? number : guessed.get(i))
                        .toList()));
        return Stream.concat(uniform, oneOff).distinct();
    }
}
