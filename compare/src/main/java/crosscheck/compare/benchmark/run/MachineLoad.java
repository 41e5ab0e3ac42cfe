package crosscheck.compare.benchmark.run;

import crosscheck.compare.worker.process.TreeMeter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;

/** How busy the machine is with processes that are not ours. Only Linux tells. */
public record MachineLoad(long allTicks, long othersTicks) {
    /** A shorter span has too few ticks to tell. */
    private static final int FEWEST_TICKS = 100;

    /** The counts since the machine started. */
    public static MachineLoad now() throws IOException {
        Path stat = Path.of("/proc/stat");
        if (!Files.isReadable(stat)) {
            return new MachineLoad(0, 0);
        }
        // User, nice, system, idle, waiting for a disk, two kinds of interrupt, and what a hypervisor took.
        long[] ticks = Pattern.compile(" +")
                .splitAsStream(Files.readAllLines(stat).get(0))
                .skip(1)
                .limit(8)
                .mapToLong(Long::parseLong)
                .toArray();
        long all = Arrays.stream(ticks).sum();
        long ours = new TreeMeter(ProcessHandle.current(), true).survey().cpuNanos() / TreeMeter.TICK_NANOS;
        return new MachineLoad(all, all - ticks[3] - ticks[4] - ours);
    }

    /** The others' share of all processor time since then. */
    public long percentSince(MachineLoad earlier) {
        long span = allTicks - earlier.allTicks;
        return span < FEWEST_TICKS ? 0 : Math.max(0, 100 * (othersTicks - earlier.othersTicks) / span);
    }
}
