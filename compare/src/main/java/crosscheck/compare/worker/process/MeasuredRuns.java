package crosscheck.compare.worker.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.output.Numbers;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/**
 * Runs programs one at a time, and measures each as the {@code time} command does. It is for a worker that starts no other
 * process, since it ends every one that it finds after a run.
 */
public final class MeasuredRuns implements Tool.Runner {
    /** The file that a program has as its standard input. */
    public static final String INPUT = "input";

    /** A file that a program may write its answer to. It counts as the end of its output. */
    public static final String ANSWER = "answer";

    /** The status of a program that was ended because its output seemed endless. */
    public static final int FLOODED = -1;

    private static final long MOST_BYTES = 512 << 20;
    private static final long POLL_NANOS = 20_000_000;
    private static final long DYING_NANOS = 100_000;

    /** The statuses with which a shell says that it cannot run a program, or cannot find it. */
    private static final Set<Integer> NOT_RUN = Set.of(126, 127);

    /**
     * A process that Java starts would report the JVM's memory as its own peak. So a shell forks the program and orphans it, which
     * makes it our child. It begins when we close the shell's input.
     */
    private static final String LAUNCHER = """
            exec 3<&0
            echo $({ read _ <&3; exec "$@" 3<&-; } <"$0/input" >"$0/out" 2>"$0/err" & echo $!)
            read _""";

    private final Path folder = Path.of(System.getProperty(Tool.SCRATCH), "run");
    private final Optional<Reaper> reaper = Reaper.adoptingOrphans(file(""));

    private long nanos;
    private long cpuNanos;
    private long peakBytes;

    /** A file for the next run, which is deleted after it. */
    public Path file(String name) {
        return Uncheck.get(() -> Files.createDirectories(folder)).resolve(name);
    }

    /** What the runs since the last call took. Only Linux tells more than their wall time. */
    public Cost takeCost() {
        Cost cost = Cost.ofSearch(nanos).using(reaper.isPresent() ? cpuNanos : Cost.UNCOUNTED, peakBytes);
        nanos = 0;
        cpuNanos = 0;
        peakBytes = 0;
        return cost;
    }

    @Override
    public Tool.Ran run(ProcessBuilder builder, IOConsumer<Writer> input, Deadline deadline) {
        try {
            try (Writer writer = Files.newBufferedWriter(file(INPUT))) {
                input.accept(writer);
            }
            Tool.Ran ran = reaper.isPresent() ? reaped(builder, deadline, reaper.get()) : timed(builder, deadline);
            if (NOT_RUN.contains(ran.status())) {
                throw new BadInputException("cannot run it: " + ran.complaint().replace(folder + ": ", ""));
            }
            return new Tool.Ran(ran.status(), ran.out() + "\n" + text(ANSWER), ran.err(), ran.wasStopped());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private Tool.Ran timed(ProcessBuilder builder, Deadline deadline) {
        long start = System.nanoTime();
        Tool.Ran ran = Tool.run(builder.redirectInput(file(INPUT).toFile()), none -> {}, deadline);
        nanos += System.nanoTime() - start;
        return ran;
    }

    private Tool.Ran reaped(ProcessBuilder builder, Deadline deadline, Reaper system) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", LAUNCHER, folder.toString()));
        command.addAll(builder.command());
        builder.command(command).environment().put("TMPDIR", folder.toString());
        Child launcher = new Child(builder);
        int pid;
        try (BufferedReader said = launcher.process().inputReader(UTF_8)) {
            pid = Integer.parseInt(said.readLine());
        }
        CompletableFuture<Reaper.Ended> end =
                CompletableFuture.supplyAsync(() -> system.await(pid), task -> Background.run("reaper", task));

        long start = System.nanoTime();
        launcher.process().getOutputStream().close();
        while (!end.isDone() && !deadline.hasPassed() && !isFlooded()) {
            end.copy()
                    .completeOnTimeout(null, Math.min(POLL_NANOS, deadline.remainingNanos()), TimeUnit.NANOSECONDS)
                    .join();
        }
        boolean wasStopped = !end.isDone();
        if (wasStopped) {
            ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
        }
        Reaper.Ended ended = end.join();
        nanos += ended.nanoTime() - start;

        // Java must have waited for its own child before we wait for any.
        Background.await(launcher.process()::waitFor);
        Shutdown.forget(launcher);
        for (Reaper.Ended next = ended; next.pid() >= 0; next = system.poll(Reaper.ANY_CHILD)) {
            cpuNanos += next.cpuNanos();
            peakBytes = Math.max(peakBytes, next.peakBytes());
            if (next.pid() == 0) {
                ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
                LockSupport.parkNanos(DYING_NANOS);
            }
        }
        return isFlooded()
                ? new Tool.Ran(FLOODED, "", "it printed more than " + Numbers.bytes(MOST_BYTES), false)
                : new Tool.Ran(ended.status(), text("out"), text("err").strip(), wasStopped);
    }

    private boolean isFlooded() {
        return Stream.of("out", "err", ANSWER)
                        .mapToLong(name -> folder.resolve(name).toFile().length())
                        .sum()
                > MOST_BYTES;
    }

    private String text(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.isRegularFile(file) && !isFlooded() ? new String(Files.readAllBytes(file), UTF_8) : "";
    }
}
