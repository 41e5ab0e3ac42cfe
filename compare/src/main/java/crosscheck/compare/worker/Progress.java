package crosscheck.compare.worker;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Where a child is in its work, in memory that it shares with its parent. Telling costs a nanosecond and no system
 * call, and the parent can read it after the child has died, so a fault is pinned to its puzzle.
 */
final class Progress {
    static final String FILE = "progress";
    static final int POSITION = 0;
    static final int STEPS = Integer.BYTES;
    static final int SIGNS_OF_LIFE = 2 * Integer.BYTES;
    static final int OUT_OF_MEMORY = 3 * Integer.BYTES;
    static final int BYTES = 4 * Integer.BYTES;

    private final MappedByteBuffer memory;

    /** Maps the file that the parent has written. Only the child maps it, as Windows cannot delete a mapped file. */
    Progress(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            memory = channel.map(FileChannel.MapMode.READ_WRITE, 0, BYTES);
        }
    }

    /** Says that the step at this position begins. */
    void begin(int position) {
        memory.putInt(POSITION, position);
        memory.putInt(STEPS, steps() + 1);
    }

    /** The position of the step that began last. */
    int position() {
        return memory.getInt(POSITION);
    }

    /** How many steps have begun. */
    int steps() {
        return memory.getInt(STEPS);
    }

    /** Keeps the parent from taking this process for frozen. */
    void showLife() {
        memory.putInt(SIGNS_OF_LIFE, memory.getInt(SIGNS_OF_LIFE) + 1);
    }

    void showOutOfMemory() {
        memory.putInt(OUT_OF_MEMORY, 1);
    }
}
