package crosscheck.compare.validate.exam;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.submission.Board;
import crosscheck.puzzles.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Sees each write that a solver makes to a {@code char[]} or an {@code int[]}. From outside, a solver that fills a copy
 * looks like one that erases its solution. This is for hints only: a verdict rests on the code as it was compiled.
 */
public final class Watch {
    private static final int SIDE = 9;
    private static volatile @Nullable Watch current;

    private final Board board;
    private final Grid solution;
    /** The rows that have a blank and have not yet been seen solved in another array. */
    private final Set<Integer> unseenRows = new HashSet<>();

    private final List<Integer> placements = new ArrayList<>();

    private boolean boardWritten;
    private boolean boardSolved;

    /** Starts to watch, in place of any earlier watch. */
    static Watch begin(Board board, Grid solution) {
        Watch watch = new Watch(board, solution);
        current = watch;
        return watch;
    }

    private Watch(Board board, Grid solution) {
        this.board = board;
        this.solution = solution;
        Grid givens = board.grid();
        IntStream.range(0, SIDE * SIDE)
                .filter(cell -> givens.digit(cell) == 0)
                .forEach(cell -> unseenRows.add(cell / SIDE));
    }

    /** The class, with a call of {@code store} in place of each such write. */
    static byte[] rewrite(byte[] code) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(code)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String type, String signature, String[] thrown) {
                                return new MethodVisitor(
                                        api, super.visitMethod(access, name, type, signature, thrown)) {
                                    @Override
                                    public void visitInsn(int opcode) {
                                        if (opcode == Opcodes.CASTORE || opcode == Opcodes.IASTORE) {
                                            String store = opcode == Opcodes.CASTORE ? "([CIC)V" : "([III)V";
                                            visitMethodInsn(
                                                    Opcodes.INVOKESTATIC,
                                                    Watch.class.getName().replace('.', '/'),
                                                    "store",
                                                    store,
                                                    false);
                                        } else {
                                            super.visitInsn(opcode);
                                        }
                                    }
                                };
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    public static void store(char[] array, int index, char value) {
        array[index] = value;
        requireNonNull(current).written(array, index, array.length, i -> array[i]);
    }

    public static void store(int[] array, int index, int value) {
        array[index] = value;
        requireNonNull(current).written(array, index, array.length, i -> array[i]);
    }

    private synchronized void written(Object array, int index, int length, IntUnaryOperator valueAt) {
        int boardRow = board.indexOf(array);
        if (boardRow >= 0) {
            Grid grid = board.grid();
            int cell = boardRow * SIDE + index;
            boardWritten = true;
            boardSolved |= grid.equals(solution);
            if (grid.digit(cell) != 0 && placements.size() < Sighting.MOST_PLACEMENTS) {
                placements.add(Sighting.placement(cell, grid.digit(cell)));
            }
        } else if (length == SIDE || length == SIDE * SIDE) {
            unseenRows.removeIf(row -> holdsRow(row, length == SIDE ? 0 : row * SIDE, valueAt));
        }
    }

    /** A copy may count from 0, from 1 or from '1'. */
    private boolean holdsRow(int row, int start, IntUnaryOperator valueAt) {
        int offset = valueAt.applyAsInt(start) - solution.digit(row * SIDE);
        return (offset == -1 || offset == 0 || offset == '0')
                && IntStream.range(1, SIDE)
                        .allMatch(i -> valueAt.applyAsInt(start + i) == solution.digit(row * SIDE + i) + offset);
    }

    synchronized Sighting sighting() {
        return new Sighting(whereSolved(), List.copyOf(placements));
    }

    private Sighting.Solution whereSolved() {
        if (boardSolved && !board.grid().equals(solution)) {
            return Sighting.Solution.ON_THE_BOARD;
        }
        return !boardWritten && unseenRows.isEmpty() ? Sighting.Solution.IN_A_COPY : Sighting.Solution.NOWHERE;
    }
}
