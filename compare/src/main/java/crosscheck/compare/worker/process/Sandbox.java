package crosscheck.compare.worker.process;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Confines a worker, and all that it starts, with bubblewrap. It has no network and sees no other process. Its whole file
 * system is a small one in memory, with a copy of its own files at their usual paths, and the runtimes that it may read.
 *
 * @param own files and folders of which it gets a copy
 * @param readable others that it needs, such as a language's runtime
 * @param tools folders that come first on its PATH
 */
public record Sandbox(List<Path> own, List<Path> readable, List<Path> tools) {
    /** What its processes may use together. The main process watches these two. */
    public static final long MEMORY_BYTES = 2L << 30;

    public static final int PROCESSES = 64;

    /** The longest message that it may send. */
    public static final int MESSAGE_BYTES = 64 << 20;

    private static final long DISK_BYTES = 256 << 20;
    private static final long SHARED_MEMORY_BYTES = 16 << 20;

    /** The kernel enforces these at once, so that nothing does harm before it is seen. It counts threads as processes. */
    private static final List<String> LIMITS =
            List.of("prlimit", "--core=0", "--data=" + 2 * MEMORY_BYTES, "--fsize=" + DISK_BYTES, "--nproc=2048");

    private static final String ORIGINALS = "/crosscheck-originals";
    private static final Pattern KEPT_VARIABLES = Pattern.compile("PATH|HOME|LANG|LC_\\w+|TZ");

    /** Why bubblewrap cannot be used here, if it cannot. Some systems forbid it, so only a trial tells. */
    public static Optional<String> obstacle() {
        return Trial.OBSTACLE;
    }

    private static final class Trial {
        static final Optional<String> OBSTACLE = run();

        private static Optional<String> run() {
            ProcessBuilder builder = new ProcessBuilder("true");
            new Sandbox(List.of(), List.of(), List.of()).confine(builder, Path.of("/tmp"), List.of());
            try {
                Tool.Ran ran = Tool.run(builder, input -> {}, Deadline.NEVER);
                return ran.status() == 0
                        ? Optional.empty()
                        : Optional.of("bubblewrap does not work here: " + ran.complaint());
            } catch (BadInputException missing) {
                return Optional.of("bubblewrap is not installed");
            }
        }
    }

    /** Has the builder's command run inside, in a scratch folder of its own. Only the shared files are the same outside. */
    public void confine(ProcessBuilder builder, Path scratch, List<Path> shared) {
        List<String> command = new ArrayList<>(List.of("bwrap", "--unshare-all", "--unshare-user", "--disable-userns"));
        command.addAll(List.of("--cap-drop", "ALL", "--die-with-parent", "--new-session"));
        command.addAll(
                List.of("--size", Long.toString(DISK_BYTES), "--tmpfs", "/", "--proc", "/proc", "--dev", "/dev"));
        command.addAll(
                List.of("--size", Long.toString(SHARED_MEMORY_BYTES), "--tmpfs", "/dev/shm", "--remount-ro", "/dev"));
        command.addAll(List.of("--dir", "/tmp", "--dir", scratch.toString(), "--chdir", scratch.toString()));
        for (Path path : outermost(Stream.concat(Runtimes.system().stream(), readable.stream()))) {
            command.addAll(List.of("--ro-bind", path.toString(), path.toString()));
        }
        for (Path path : outermost(own.stream())) {
            command.addAll(List.of("--ro-bind", path.toString(), ORIGINALS + path));
        }
        shared.forEach(path -> command.addAll(List.of("--bind", path.toString(), path.toString())));
        command.addAll(LIMITS);
        command.addAll(List.of("sh", "-c", "cp -R " + ORIGINALS + "/. / 2>/dev/null; exec \"$@\"", "sh"));
        command.addAll(builder.command());
        builder.command(command).directory(null);
        builder.environment()
                .keySet()
                .removeIf(name -> !KEPT_VARIABLES.matcher(name).matches());
        tools.forEach(folder ->
                builder.environment().merge("PATH", folder.toString(), (usual, first) -> first + ":" + usual));
    }

    /** Those that exist, and lie in none of the others. */
    private static List<Path> outermost(Stream<Path> paths) {
        List<Path> all = paths.map(path -> path.toAbsolutePath().normalize())
                .filter(Files::exists)
                .distinct()
                .toList();
        return all.stream()
                .filter(path -> all.stream().noneMatch(other -> !other.equals(path) && path.startsWith(other)))
                .toList();
    }
}
