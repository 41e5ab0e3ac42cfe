package crosscheck.compare.submission.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.submission.entry.Member;
import crosscheck.compare.submission.entry.ValueType;
import crosscheck.compare.worker.Stacks;
import crosscheck.compare.worker.process.TextTail;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns plain values, such as nested lists, into a user's Java types, and their objects into plain values. */
public final class JavaValues {
    private static final Map<Class<?>, IntFunction<Object>> NUMBERS = Map.of(
            int.class, n -> n,
            Integer.class, n -> n,
            byte.class, n -> (byte) n,
            Byte.class, n -> (byte) n,
            short.class, n -> (short) n,
            Short.class, n -> (short) n,
            long.class, n -> (long) n);

    private static final Map<Class<?>, ValueType> SIMPLE = Map.of(
            char.class, ValueType.CHARACTER,
            Character.class, ValueType.CHARACTER,
            boolean.class, ValueType.TRUTH,
            Boolean.class, ValueType.TRUTH,
            String.class, ValueType.TEXT,
            File.class, ValueType.FILE,
            Path.class, ValueType.FILE,
            Scanner.class, ValueType.FILE,
            void.class, ValueType.NOTHING);

    private JavaValues() {}

    static Member.Parameter parameter(String name, Type type) {
        ValueType kind = typeOf(type);
        return new Member.Parameter(
                name,
                kind,
                kind == ValueType.OBJECT
                        ? raw(type).getName()
                        : type.getTypeName().replaceAll("[a-z]\\w*\\.", ""));
    }

    static ValueType typeOf(Type type) {
        Class<?> raw = raw(type);
        if (raw.isArray() || raw.isAssignableFrom(ArrayList.class)) {
            Type inner = elementOf(type);
            ValueType element =
                    inner == String.class ? ValueType.TEXT : inner == Object.class ? ValueType.OTHER : typeOf(inner);
            return switch (element) {
                case NUMBER -> ValueType.NUMBERS;
                case CHARACTER -> ValueType.CHARACTERS;
                case NUMBERS -> ValueType.NUMBER_ROWS;
                case CHARACTERS -> ValueType.CHARACTER_ROWS;
                case TEXT -> inner == String.class ? ValueType.TEXT : ValueType.CHARACTER_ROWS;
                default -> raw.isArray() ? ValueType.OTHER : ValueType.LIST;
            };
        }
        return NUMBERS.containsKey(raw)
                ? ValueType.NUMBER
                : isUsers(raw) ? ValueType.OBJECT : SIMPLE.getOrDefault(raw, ValueType.OTHER);
    }

    private static Class<?> raw(Type type) {
        return type instanceof ParameterizedType generic
                ? raw(generic.getRawType())
                : type instanceof Class<?> plain ? plain : Void.class;
    }

    private static Type elementOf(Type type) {
        return type instanceof ParameterizedType list
                ? list.getActualTypeArguments()[0]
                : Objects.requireNonNullElse(raw(type).getComponentType(), Object.class);
    }

    private static boolean isUsers(@Nullable Class<?> type) {
        return type != null
                && type.getClassLoader() != null
                && Stacks.USERS_LOADER.equals(type.getClassLoader().getName());
    }

    /** Whether a field may hold a board, a size or a cell's digit. */
    static boolean canSet(Field field, ValueType type) {
        return type.compareTo(ValueType.CHARACTERS) <= 0
                || ((type == ValueType.NUMBER || type == ValueType.CHARACTER)
                        && !Modifier.isFinal(field.getModifiers()));
    }

    /** The value as this type. Where an array or a list is wanted, text gives its lines. */
    public static @Nullable Object as(Type type, @Nullable Object value) throws IOException {
        Class<?> raw = raw(type);
        if (value instanceof Integer number) {
            return NUMBERS.getOrDefault(raw, n -> n).apply(number);
        }
        if (value instanceof String text && raw != String.class) {
            return typeOf(type) == ValueType.CHARACTER
                    ? (Object) text.charAt(0)
                    : raw == Path.class
                            ? Path.of(text)
                            : raw == File.class
                                    ? new File(text)
                                    : raw == Scanner.class
                                            ? new Scanner(Files.readString(Path.of(text)))
                                            : as(type, text.lines().toList());
        }
        if (!(value instanceof List<?> list)) {
            return value;
        }
        Object array = Array.newInstance(raw.isArray() ? raw.getComponentType() : Object.class, list.size());
        for (int i = 0; i < list.size(); i++) {
            Array.set(array, i, as(elementOf(type), list.get(i)));
        }
        return raw.isArray() ? array : new ArrayList<>(Arrays.asList((Object[]) array));
    }

    /** An empty list, or an array with room for a board that has this many rows. */
    static Object room(Type type, int rows) {
        Class<?> element = raw(type).getComponentType();
        if (element == null) {
            return new ArrayList<>();
        }
        return element.isArray()
                ? Array.newInstance(element.getComponentType(), rows, rows)
                : Array.newInstance(element, rows * rows);
    }

    /** The object as {@link Host.Aftermath} wants it. Nothing within it is read until it is asked for. A class stands for its static members. */
    public static @Nullable Object plain(@Nullable Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Character || value instanceof CharSequence) {
            return value.toString();
        }
        Object container = value instanceof Optional<?> optional
                ? optional.stream().toArray()
                : value instanceof Collection<?> all ? all.toArray() : value;
        if (container.getClass().isArray()) {
            return new AbstractList<@Nullable Object>() {
                @Override
                public @Nullable Object get(int index) {
                    return plain(Array.get(container, index));
                }

                @Override
                public int size() {
                    return Array.getLength(container);
                }
            };
        }
        Map<String, Supplier<@Nullable Object>> parts = new TreeMap<>();
        partsOf(value)
                .forEach(part -> parts.putIfAbsent(
                        part.getName() + (part instanceof Method ? "()" : ""), () -> plain(get(part, value))));
        return parts;
    }

    /** The fields, and the methods without parameters, that the user wrote for an object or a class. */
    private static Stream<java.lang.reflect.Member> partsOf(Object value) {
        return Stream.<Class<?>>iterate(
                        value instanceof Class<?> type ? type : value.getClass(),
                        JavaValues::isUsers,
                        Class::getSuperclass)
                .<java.lang.reflect.Member>flatMap(type -> Stream.concat(
                        Arrays.stream(type.getDeclaredFields()),
                        Arrays.stream(type.getDeclaredMethods()).filter(method -> method.getParameterCount() == 0)))
                .filter(part ->
                        Modifier.isStatic(part.getModifiers()) == value instanceof Class && !part.isSynthetic());
    }

    /** What a method without a result gives is what it prints. What throws gives nothing. */
    private static @Nullable Object get(java.lang.reflect.Member part, Object value) {
        try {
            ((AccessibleObject) part).setAccessible(true);
            StepLimit.renew();
            if (part instanceof Method method) {
                TextTail printed = JavaHost.listen();
                Object result = method.invoke(value);
                return method.getReturnType() == void.class ? printed.toString(UTF_8) : result;
            }
            return ((Field) part).get(value);
        } catch (ReflectiveOperationException | LinkageError | StepLimit.Reached | StepLimit.Exit e) {
            return null;
        }
    }

    /** The objects of this type within a board, in the order that it holds them. By columns does as well as by rows. */
    static List<Object> cellsIn(Object board, Class<?> type) {
        List<Object> cells = new ArrayList<>();
        collect(board, type, Collections.newSetFromMap(new IdentityHashMap<>()), cells);
        return cells;
    }

    private static void collect(@Nullable Object value, Class<?> type, Set<Object> seen, List<Object> cells) {
        if (value == null || !seen.add(value)) {
            return;
        }
        if (type.isInstance(value)) {
            cells.add(value);
            return;
        }
        Stream<?> inner = value instanceof Collection<?> all
                ? all.stream()
                : value instanceof Object[] array
                        ? Arrays.stream(array)
                        : partsOf(value).filter(Field.class::isInstance).map(field -> get(field, value));
        inner.forEach(each -> collect(each, type, seen, cells));
    }
}
