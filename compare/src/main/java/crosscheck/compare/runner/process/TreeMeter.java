package crosscheck.compare.runner.process;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The memory and the processor time of a process and all that it starts. Only Linux tells, so elsewhere both are 0. */
public final class TreeMeter {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

    /** Linux counts processor time in hundredths of a second. */
    static final long TICK_NANOS = 10_000_000;

    private final ProcessHandle head;
    private final boolean countsHead;
    private List<ProcessHandle> descendants = List.of();
    private long peakBytes;

    /** The head may be only our go-between to a user's program, and is then left out. */
    public TreeMeter(ProcessHandle head, boolean countsHead) {
        this.head = head;
        this.countsHead = countsHead;
    }

    /** Looks for new processes, which takes far longer than to measure those that are known. */
    synchronized TreeMeter survey() {
        descendants = head.descendants().toList();
        return this;
    }

    /** The highest sum, at any call so far, of the peak resident sizes of the processes that were alive. */
    public synchronized long peakBytes() {
        long now = Stream.concat(countsHead ? Stream.of(head) : Stream.empty(), descendants.stream())
                .flatMap(process ->
                        PEAK.matcher(Processes.procFile(process, "status")).results())
                .mapToLong(peak -> Long.parseLong(peak.group(1)) * 1024)
                .sum();
        peakBytes = Math.max(peakBytes, now);
        return peakBytes;
    }

    /** The processor time so far, with that of children that have ended. */
    public synchronized long cpuNanos() {
        return TICK_NANOS
                * (ticks(head, countsHead)
                        + descendants.stream()
                                .mapToLong(process -> ticks(process, true))
                                .sum());
    }

    /** After the name, the 12th to the 15th fields are its own user and system time, and its ended children's. */
    private static long ticks(ProcessHandle process, boolean own) {
        String stat = Processes.procFile(process, "stat");
        return Pattern.compile(" ")
                .splitAsStream(stat.substring(stat.lastIndexOf(')') + 1).strip())
                .limit(15)
                .skip(own ? 11 : 13)
                .mapToLong(Long::parseLong)
                .sum();
    }
}
