package crosscheck.compare.runner.call;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.runner.call.Argument.Simple;
import crosscheck.compare.runner.compiled.Classes;
import java.io.Serializable;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One call of a constructor or a method, or one write to a field. It names its member, so that it can be sent to a
 * worker and used with any loader.
 *
 * @param signature the member as reflection prints it
 */
record Step(String owner, String signature, List<Argument> arguments) implements Serializable {
    static Step of(Member member, List<Argument> arguments) {
        return new Step(member.getDeclaringClass().getName(), member.toString(), arguments);
    }

    Member member(ClassLoader loader) {
        Class<?> type = Classes.load(owner, loader);
        return Stream.<Member[]>of(type.getDeclaredMethods(), type.getDeclaredConstructors(), type.getDeclaredFields())
                .flatMap(Arrays::stream)
                .filter(member -> member.toString().equals(signature))
                .findFirst()
                .orElseThrow();
    }

    static List<Type> types(Member member) {
        return member instanceof Executable code
                ? Arrays.stream(code.getParameters())
                        .map(Parameter::getParameterizedType)
                        .toList()
                : List.of(((Field) member).getGenericType());
    }

    /** This step, and those that make its arguments. */
    Stream<Step> withInner() {
        return Stream.concat(
                Stream.of(this),
                arguments.stream()
                        .flatMap(argument -> argument instanceof Argument.Instance made
                                ? Stream.concat(Stream.of(made.constructor()), made.loads().stream())
                                : Stream.empty())
                        .flatMap(Step::withInner));
    }

    /** The types through which it, or an object that it is given, gets the board. */
    Stream<BoardType> boardTypes(ClassLoader loader) {
        List<Type> types = types(member(loader));
        return IntStream.range(0, arguments.size()).boxed().flatMap(i -> {
            Argument argument = arguments.get(i);
            if (argument instanceof Argument.Instance instance) {
                return Stream.concat(Stream.of(instance.constructor()), instance.loads().stream())
                        .flatMap(step -> step.boardTypes(loader));
            }
            if (argument == Simple.FILE) {
                return BoardType.of(String.class).stream();
            }
            return argument == Simple.DIGIT
                    ? Stream.of(new BoardType(List.of(), (Class<?>) types.get(i)))
                    : argument == Simple.BOARD ? BoardType.of(types.get(i)).stream() : Stream.empty();
        });
    }

    /** Java-like text, such as {@code solve(int[][], 0, 0)}. */
    String text(ClassLoader loader, int side) {
        Member member = member(loader);
        List<Type> types = types(member);
        String list = IntStream.range(0, arguments.size())
                .mapToObj(i -> text(arguments.get(i), types.get(i), loader, side))
                .collect(joining(", "));
        if (member instanceof Field) {
            return member.getName() + " = " + list;
        }
        return (member instanceof Method
                        ? member.getName()
                        : "new " + member.getDeclaringClass().getSimpleName()) + "(" + list + ")";
    }

    static String text(Argument argument, Type type, ClassLoader loader, int side) {
        if (argument instanceof Argument.Instance instance) {
            return instance.constructor().text(loader, side)
                    + instance.loads().stream()
                            .map(load -> " with " + load.text(loader, side))
                            .collect(joining());
        }
        Simple simple = (Simple) argument;
        return switch (simple) {
            case BOARD, ROOM -> type.getTypeName().replaceAll("[a-z]\\w*\\.", "");
            case FILE, NULL, FALSE, TRUE, BLANKS, ROW, COLUMN, DIGIT ->
                simple.name().toLowerCase(Locale.ROOT);
            default -> Integer.toString(Caller.number(simple, side));
        };
    }
}
