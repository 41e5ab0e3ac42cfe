package crosscheck.compare.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.PuzzleJson;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Batches of puzzles and replies as bytes. A solve can take two microseconds, so this must take much less. */
public final class Wire {
    private static final List<Ending> ENDINGS = List.of(Ending.values());

    private Wire() {}

    /** A layout other than a classic one travels as JSON, once for each run of puzzles that share it. */
    public static byte[] encodePuzzles(List<Puzzle> puzzles) {
        Bytes out = new Bytes();
        out.room(Integer.BYTES).putInt(puzzles.size());
        Layout layout = null;
        for (Puzzle puzzle : puzzles) {
            boolean newLayout = !puzzle.layout().equals(layout);
            layout = puzzle.layout();
            out.text(
                    !newLayout
                            ? ""
                            : layout.isClassic()
                                    ? layout.box().orElseThrow().toString()
                                    : PuzzleJson.write(Puzzle.empty(layout)));
            out.room(1).put((byte) (puzzle.hasPencilmarks() ? 1 : 0));
            if (puzzle.hasPencilmarks()) {
                for (long candidates : puzzle.candidates()) {
                    out.room(Long.BYTES).putLong(candidates);
                }
            } else {
                out.bytes(puzzle.givens().toBytes());
            }
        }
        return out.toArray();
    }

    /** An equal layout stays the object that it was in the batch before, since engines know it again most quickly by that. */
    public static List<Puzzle> decodePuzzles(byte[] encoded, @Nullable Layout before) {
        ByteBuffer in = ByteBuffer.wrap(encoded);
        List<Puzzle> puzzles = new ArrayList<>();
        Layout layout = before;
        for (int count = in.getInt(); count > 0; count--) {
            String rules = text(in);
            if (layout == null || !rules.isEmpty()) {
                Layout read =
                        rules.startsWith("{") ? PuzzleJson.read(rules).layout() : Layout.boxes(BoxShape.parse(rules));
                layout = layout != null && read.equals(layout) ? layout : read;
            }
            if (in.get() == 1) {
                long[] candidates = new long[layout.cellCount()];
                Arrays.setAll(candidates, cell -> in.getLong());
                puzzles.add(Puzzle.ofCandidates(layout, candidates));
            } else {
                puzzles.add(Puzzle.of(layout, Grid.of(bytes(in))));
            }
        }
        return puzzles;
    }

    static byte[] encodeReplies(List<Reply> replies) {
        Bytes out = new Bytes();
        out.room(Integer.BYTES).putInt(replies.size());
        for (Reply reply : replies) {
            Cost cost = reply.cost();
            out.room(2 + 6 * Long.BYTES + Integer.BYTES)
                    .put((byte) ENDINGS.indexOf(reply.ending()))
                    .putLong(cost.buildNanos())
                    .putLong(cost.searchNanos())
                    .put((byte) (cost.batchMean() ? 1 : 0))
                    .putLong(cost.nodes())
                    .putLong(cost.deadEnds())
                    .putLong(cost.cpuNanos())
                    .putLong(cost.peakBytes())
                    .putInt(reply.grids().size());
            reply.grids().forEach(grid -> out.bytes(grid.toBytes()));
            Detail detail = reply.detail();
            out.text(detail.message());
            out.text(detail.file());
            out.room(Integer.BYTES).putInt(detail.line());
            out.text(detail.thrown());
            out.room(Integer.BYTES).putInt(reply.count());
        }
        return out.toArray();
    }

    static List<Reply> decodeReplies(byte[] encoded) {
        ByteBuffer in = ByteBuffer.wrap(encoded);
        List<Reply> replies = new ArrayList<>();
        for (int count = in.getInt(); count > 0; count--) {
            Ending ending = ENDINGS.get(in.get());
            Cost cost = new Cost(
                    in.getLong(), in.getLong(), in.get() == 1, in.getLong(), in.getLong(), in.getLong(), in.getLong());
            Grid[] grids = new Grid[in.getInt()];
            Arrays.setAll(grids, i -> Grid.of(bytes(in)));
            Detail detail = new Detail(text(in), text(in), in.getInt(), text(in));
            replies.add(new Reply(ending, Arrays.asList(grids), in.getInt(), cost, detail));
        }
        return replies;
    }

    private static byte[] bytes(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return bytes;
    }

    private static String text(ByteBuffer in) {
        return new String(bytes(in), UTF_8);
    }

    /** A buffer that grows. */
    private static final class Bytes {
        private ByteBuffer buffer = ByteBuffer.allocate(1 << 12);

        ByteBuffer room(int length) {
            if (buffer.remaining() < length) {
                buffer = ByteBuffer.allocate(2 * buffer.capacity() + length).put(buffer.flip());
            }
            return buffer;
        }

        void bytes(byte[] bytes) {
            room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
        }

        byte[] toArray() {
            return Arrays.copyOf(buffer.array(), buffer.position());
        }

        void text(String text) {
            bytes(text.getBytes(UTF_8));
        }
    }
}
