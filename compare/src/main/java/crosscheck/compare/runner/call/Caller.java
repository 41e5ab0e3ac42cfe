package crosscheck.compare.runner.call;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.call.Argument.Simple;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Puzzle;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Makes {@link Call}s on one loading of a user's classes. */
final class Caller {
    private final ClassLoader loader;
    private final IdentityHashMap<Step, Member> members = new IdentityHashMap<>();

    Caller(Classes classes) {
        loader = classes.newLoader();
    }

    ClassLoader loader() {
        return loader;
    }

    static int number(Simple argument, int side) {
        return switch (argument) {
            case ONE -> 1;
            case TWO -> 2;
            case MINUS_ONE -> -1;
            case SIDE -> side;
            case LAST_ROW -> side - 1;
            case BOX -> (int) Math.sqrt(side);
            case CELLS -> side * side;
            default -> 0;
        };
    }

    /** One call on one puzzle, and afterwards the objects in which its answer may be. */
    final class Run {
        final Grid givens;
        final int side;
        final Notation notation;
        final List<@Nullable Object> arguments = new ArrayList<>();

        @Nullable
        Object board;

        @Nullable
        Object receiver;

        @Nullable
        Object result;

        List<Object> cells = List.of();
        boolean exited;

        /** The time in the user's code. */
        long nanos;

        private final Map<Object, Object> made = new HashMap<>();
        private final Consumer<Object> onBoard;
        private int cell;

        /** {@code onBoard} sees the board before the user's code does. */
        Run(Puzzle puzzle, Notation notation, Consumer<Object> onBoard) {
            givens = puzzle.givens();
            side = puzzle.layout().side();
            this.notation = notation;
            this.onBoard = onBoard;
        }

        ClassLoader loader() {
            return loader;
        }

        void make(Call call) throws ReflectiveOperationException {
            if (call.typed()) {
                byte[] text = (notation.whole(givens, side) + "\n").getBytes(UTF_8);
                System.setIn(new ByteArrayInputStream(text));
                call.files().forEach(name -> Uncheck.run(() -> FileUtils.writeByteArrayToFile(new File(name), text)));
            }
            try {
                for (Step load : call.loads()) {
                    load(load, Classes.load(call.solve().owner(), loader));
                }
                receiver = call.receiver() == null ? null : instance(call.receiver());
                Member solve = member(call.solve());
                arguments.addAll(Arrays.asList(values(call.solve(), solve)));
                result = invoke(solve, receiver, arguments.toArray());
            } catch (InvocationTargetException e) {
                exited = e.getCause() instanceof Fuel.Exit;
                if (!exited) {
                    throw e;
                }
            } finally {
                call.files().forEach(name -> FileUtils.deleteQuietly(new File(name)));
            }
        }

        private Object instance(Argument.Instance plan) throws ReflectiveOperationException {
            Object instance = made.get(plan);
            if (instance == null) {
                Member constructor = member(plan.constructor());
                instance = requireNonNull(invoke(constructor, null, values(plan.constructor(), constructor)));
                for (Step load : plan.loads()) {
                    load(load, instance);
                }
                made.put(plan, instance);
            }
            return instance;
        }

        /** A static member takes no notice of the target, which is then its class. */
        private void load(Step step, Object target) throws ReflectiveOperationException {
            Member member = member(step);
            if (step.arguments().equals(List.of(Simple.DIGIT))) {
                cells = CellObjects.in(target, member.getDeclaringClass()).subList(0, givens.cellCount());
                for (cell = 0; cell < givens.cellCount(); cell++) {
                    if (member instanceof Field field) {
                        field.set(cells.get(cell), values(step, member)[0]);
                    } else if (givens.digit(cell) != 0) {
                        invoke(member, cells.get(cell), values(step, member));
                    }
                }
            } else if (member instanceof Field field) {
                store(field, target, requireNonNull(values(step, member)[0]));
            } else if (step.arguments().contains(Simple.DIGIT)) {
                for (cell = 0; cell < givens.cellCount(); cell++) {
                    if (givens.digit(cell) != 0) {
                        invoke(member, target, values(step, member));
                    }
                }
            } else {
                invoke(member, target, values(step, member));
            }
        }

        /** A final field keeps its array, and gets the rows. */
        private void store(Field field, Object target, Object value) throws IllegalAccessException {
            if (Modifier.isFinal(field.getModifiers()) && value.getClass().isArray()) {
                System.arraycopy(value, 0, field.get(target), 0, Array.getLength(value));
            } else {
                field.set(target, value);
            }
        }

        private @Nullable Object invoke(Member member, @Nullable Object target, @Nullable Object[] values)
                throws ReflectiveOperationException {
            long start = System.nanoTime();
            try {
                return member instanceof Method method
                        ? method.invoke(target, values)
                        : ((Constructor<?>) member).newInstance(values);
            } finally {
                nanos += System.nanoTime() - start;
            }
        }

        private @Nullable Object[] values(Step step, Member member) throws ReflectiveOperationException {
            List<Type> types = Step.types(member);
            @Nullable Object[] values = new Object[types.size()];
            for (int i = 0; i < values.length; i++) {
                Argument argument = step.arguments().get(i);
                values[i] = argument instanceof Argument.Instance plan
                        ? instance(plan)
                        : value((Simple) argument, types.get(i));
            }
            return values;
        }

        private @Nullable Object value(Simple argument, Type type) {
            return switch (argument) {
                case BOARD -> made.computeIfAbsent(type, key -> board(type));
                case ROOM ->
                    BoardType.of(type)
                            .filter(board -> type instanceof Class)
                            .map(board -> board.make(Grid.of(new byte[side * side]), side, notation))
                            .orElseGet(ArrayList::new);
                case FILE -> Uncheck.get(() -> file(type));
                case NULL -> null;
                case FALSE, TRUE -> argument == Simple.TRUE;
                case BLANKS ->
                    (int) IntStream.range(0, side * side)
                            .filter(each -> givens.digit(each) == 0)
                            .count();
                case ROW -> cell / side + notation.margin();
                case COLUMN -> cell % side + notation.margin();
                case DIGIT -> BoardType.cell((Class<?>) type, givens.digit(cell), notation);
                default -> number(argument, side);
            };
        }

        /** It is in the worker's scratch folder. */
        private Object file(Type type) throws IOException {
            String text = notation.whole(givens, side) + "\n";
            if (type == Scanner.class) {
                return new Scanner(text);
            }
            Path file = Files.writeString(Path.of(Subject.PUZZLE_FILE), text);
            return type == Path.class
                    ? file
                    : type == File.class
                            ? file.toFile()
                            : type == String.class ? file.toString() : new String[] {file.toString()};
        }

        private Object board(Type type) {
            Object fresh = BoardType.of(type).orElseThrow().make(givens, side, notation);
            if (board == null) {
                board = fresh;
                onBoard.accept(fresh);
            }
            return fresh;
        }
    }

    private Member member(Step step) {
        return members.computeIfAbsent(step, key -> {
            Member member = step.member(loader);
            ((AccessibleObject) member).setAccessible(true);
            return member;
        });
    }
}
