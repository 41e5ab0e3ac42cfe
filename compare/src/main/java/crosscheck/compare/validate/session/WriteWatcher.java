package crosscheck.compare.validate.session;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.source.Board;
import crosscheck.compare.runner.source.BoardMethod;
import crosscheck.compare.runner.source.Submission;
import crosscheck.puzzles.Grid;
import java.nio.ByteBuffer;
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
public final class WriteWatcher {
    private static final int SIDE = 9;

    /** Where a class file has its major version. */
    private static final int VERSION_AT = 6;

    private static volatile @Nullable WriteWatcher current;

    private final Board board;
    private final Grid solution;
    /** The rows that have a blank and have not yet been seen solved in another array. */
    private final Set<Integer> unseenRows = new HashSet<>();

    private final List<Integer> placements = new ArrayList<>();

    private boolean boardWritten;
    private boolean boardSolved;

    /** Watches a board method on one puzzle, in its worker. */
    @SuppressWarnings("ArrayRecordComponent") // It is sent once, and never compared.
    record Run(Submission submission, byte[] givens, byte[] solution) implements Job<Writes> {
        @Override
        public Writes run() {
            Board board = Board.of(submission.entry().form(), Grid.of(givens));
            WriteWatcher watcher = new WriteWatcher(board, Grid.of(solution));
            current = watcher;
            new BoardMethod(submission.classes().rewritten(WriteWatcher::rewrite), submission.entry()).call(board);
            return watcher.writes();
        }
    }

    private WriteWatcher(Board board, Grid solution) {
        this.board = board;
        this.solution = solution;
        Grid givens = board.grid();
        IntStream.range(0, SIDE * SIDE)
                .filter(cell -> givens.digit(cell) == 0)
                .forEach(cell -> unseenRows.add(cell / SIDE));
    }

    /** The class, with a call of {@code store} in place of each such write. */
    static byte[] rewrite(byte[] code) {
        // ASM refuses a class file from a later JDK than its own, although these instructions are the same in all.
        short version = ByteBuffer.wrap(code).getShort(VERSION_AT);
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(withVersion(code.clone(), (short) Opcodes.V17))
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
                                                    WriteWatcher.class.getName().replace('.', '/'),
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
        return withVersion(writer.toByteArray(), version);
    }

    private static byte[] withVersion(byte[] code, short version) {
        return ByteBuffer.wrap(code).putShort(VERSION_AT, version).array();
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
            if (grid.digit(cell) != 0 && placements.size() < Writes.MOST_PLACEMENTS) {
                placements.add(Writes.placement(cell, grid.digit(cell)));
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

    synchronized Writes writes() {
        return new Writes(whereSolved(), List.copyOf(placements));
    }

    private Writes.Solution whereSolved() {
        if (boardSolved && !board.grid().equals(solution)) {
            return Writes.Solution.ON_THE_BOARD;
        }
        return !boardWritten && unseenRows.isEmpty() ? Writes.Solution.IN_A_COPY : Writes.Solution.NOWHERE;
    }
}
