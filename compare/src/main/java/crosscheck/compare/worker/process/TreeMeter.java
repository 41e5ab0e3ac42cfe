package crosscheck.compare.worker.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The memory and the processor time of a process and all that it starts. Only Linux tells the memory; elsewhere it is 0. */
public final class TreeMeter {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");
    private static final Pattern WRITTEN = Pattern.compile("Private_Dirty:\\s*(\\d+) kB");

    /** The kernel's PF_FORKNOEXEC. */
    private static final long FORKED_WITHOUT_EXEC = 0x40;

    /** Linux counts processor time in hundredths of a second. */
    public static final long TICK_NANOS = 10_000_000;

    private static final boolean IS_LINUX = Files.exists(Path.of("/proc/self/stat"));

    private final ProcessHandle head;
    private final boolean countsHead;
    private List<ProcessHandle> descendants = List.of();
    private List<ProcessHandle> earlier = List.of();
    private long peakBytes;

    /** The head may be only our go-between to a user's program, and is then left out. */
    public TreeMeter(ProcessHandle head, boolean countsHead) {
        this.head = head;
        this.countsHead = countsHead;
    }

    /** Looks for new processes, which takes far longer than to measure those that are known. */
    public synchronized TreeMeter survey() {
        earlier = descendants;
        descendants = head.descendants().toList();
        return this;
    }

    /** How many processes the last survey found below the head. */
    public synchronized int count() {
        return descendants.size();
    }

    /** The highest sum, at any call so far, of the peak resident sizes of the processes that were alive. */
    public synchronized long peakBytes() {
        long now = Stream.concat(countsHead ? Stream.of(head) : Stream.empty(), descendants.stream())
                .mapToLong(this::bytes)
                .sum();
        peakBytes = Math.max(peakBytes, now);
        return peakBytes;
    }

    /**
     * A copy that runs no program of its own shares its parent's pages, and counts for those that it has written. For a moment after
     * a vfork all of them look like its own, so it counts only from the second survey that finds it.
     */
    private long bytes(ProcessHandle process) {
        if (stat(process).skip(6).limit(1).noneMatch(flags -> (Long.parseLong(flags) & FORKED_WITHOUT_EXEC) != 0)) {
            return bytes(PEAK, procFile(process, "status"));
        }
        return earlier.contains(process) ? bytes(WRITTEN, procFile(process, "smaps_rollup")) : 0;
    }

    private static long bytes(Pattern figure, String file) {
        return figure.matcher(file)
                .results()
                .mapToLong(size -> Long.parseLong(size.group(1)) * 1024)
                .sum();
    }

    /** The processor time so far, with that of children that have ended. */
    public synchronized long cpuNanos() {
        return TICK_NANOS
                * (ticks(head, countsHead)
                        + descendants.stream()
                                .mapToLong(process -> ticks(process, true))
                                .sum());
    }

    /** The same after a survey. A child that ends during one reading is missing from it, so there are two. */
    public long settledCpuNanos() {
        return Math.max(survey().cpuNanos(), cpuNanos());
    }

    private static long ticks(ProcessHandle process, boolean own) {
        if (!IS_LINUX) {
            return own ? process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos() / TICK_NANOS : 0;
        }
        return stat(process)
                .limit(15)
                .skip(own ? 11 : 13)
                .mapToLong(Long::parseLong)
                .sum();
    }

    /** The fields after the name. The 7th has its flags; the 12th to the 15th, its user and system time, and its ended children's. */
    private static Stream<String> stat(ProcessHandle process) {
        String stat = procFile(process, "stat");
        return Pattern.compile(" ")
                .splitAsStream(stat.substring(stat.lastIndexOf(')') + 1).strip());
    }

    /** What Linux tells of a process. It is empty on other systems, and for a process that is gone or not ours. */
    static String procFile(ProcessHandle process, String name) {
        // An interrupt, which a solver may have left on this thread, would close a channel.
        try (InputStream file = new FileInputStream("/proc/" + process.pid() + "/" + name)) {
            return new String(file.readAllBytes(), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}
