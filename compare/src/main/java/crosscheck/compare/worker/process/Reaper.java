package crosscheck.compare.worker.process;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Waits for processes with Linux's {@code wait4}, which tells their processor time and peak memory exactly. Java's own wait
 * discards both.
 */
final class Reaper {
    static final int ANY_CHILD = -1;

    private static final int PR_SET_CHILD_SUBREAPER = 36;
    private static final int WNOHANG = 1;
    private static final int EINTR = 4;

    /** A {@code struct rusage} starts with the user and the system time, each in seconds and microseconds, and the peak in kB. */
    private static final int RUSAGE_LONGS = 18;

    /** The functions of the C library that it calls. */
    public interface Libc extends Library {
        int prctl(int option, long value, long third, long fourth, long fifth);

        int wait4(int pid, int[] status, int options, long[] rusage);
    }

    /**
     * A process that has ended, with those that it waited for.
     *
     * @param pid 0 if none has ended yet, and below 0 if there is none to wait for
     * @param status as a shell gives it: for a signal, 128 more than its number
     */
    record Ended(int pid, int status, long nanoTime, long cpuNanos, long peakBytes) {}

    private final Libc libc;

    private Reaper(Libc libc) {
        this.libc = libc;
    }

    /** Makes this process the parent of every orphan below it, if the system allows that. JNA unpacks itself in the folder. */
    static Optional<Reaper> adoptingOrphans(Path folder) {
        if (!Platform.isLinux() || !Platform.is64Bit()) {
            return Optional.empty();
        }
        System.setProperty("jna.tmpdir", folder.toString());
        try {
            Libc libc = Native.load(Platform.C_LIBRARY_NAME, Libc.class);
            return Optional.of(new Reaper(libc)).filter(any -> libc.prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0);
        } catch (UnsatisfiedLinkError e) {
            // Some machines run no code from their temporary folder.
            return Optional.empty();
        }
    }

    Ended await(int pid) {
        return reap(pid, 0);
    }

    Ended poll(int pid) {
        return reap(pid, WNOHANG);
    }

    private Ended reap(int pid, int options) {
        int[] status = new int[1];
        long[] usage = new long[RUSAGE_LONGS];
        int reaped;
        do {
            reaped = libc.wait4(pid, status, options, usage);
        } while (reaped < 0 && Native.getLastError() == EINTR);
        int signal = status[0] & 0x7f;
        return new Ended(
                reaped,
                signal == 0 ? status[0] >> 8 & 0xff : 128 + signal,
                System.nanoTime(),
                (usage[0] + usage[2]) * 1_000_000_000 + (usage[1] + usage[3]) * 1000,
                usage[4] * 1024);
    }
}
