package crosscheck.compare.process;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Where a child is in its work, in memory that it shares with its parent. Telling costs a nanosecond and no system
 * call, and the parent can read it after the child has hung or died, so a fault is pinned to its puzzle.
 */
public final class Progress {
    private static final int POSITION = 0;
    private static final int BEATS = Integer.BYTES;

    private final MappedByteBuffer memory;

    Progress(Path file) throws IOException {
        try (FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            memory = channel.map(FileChannel.MapMode.READ_WRITE, 0, 2 * Integer.BYTES);
        }
    }

    /** Says that the step with this number begins. It restarts the parent's clock. */
    public void begin(int position) {
        memory.putInt(POSITION, position);
        memory.putInt(BEATS, beats() + 1);
    }

    /** The step that began last. */
    public int position() {
        return memory.getInt(POSITION);
    }

    int beats() {
        return memory.getInt(BEATS);
    }
}
