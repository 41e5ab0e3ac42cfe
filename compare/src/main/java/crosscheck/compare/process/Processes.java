package crosscheck.compare.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What we need to know of a process and its descendants. */
public final class Processes {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

    private Processes() {}

    /** Kills a process and all that descend from it, and waits for the process itself to end. */
    public static void kill(Process process) {
        // Listed first: once their parent is dead, they are nobody's descendants.
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    /** The most memory that the process has held in RAM, in bytes. Only Linux tells, so elsewhere it is 0. */
    public static long peakMemory(ProcessHandle process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status"), ISO_8859_1));
            return peak.find() ? Long.parseLong(peak.group(1)) * 1024 : 0;
        } catch (IOException e) {
            return 0;
        }
    }

    /** The command that starts a JVM like this one, up to the name of its main class. */
    public static List<String> java(List<String> options) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(quietOptions());
        command.addAll(List.of("-cp", absolute(System.getProperty("java.class.path"))));
        command.addAll(options);
        return command;
    }

    /** With these a JVM unpacks and leaves nothing, and JDK 24 or later does not warn of OR-Tools or protobuf. */
    public static List<String> quietOptions() {
        return List.of(
                "-XX:-UsePerfData",
                "--enable-native-access=ALL-UNNAMED",
                "-Dsun.misc.unsafe.memory.access=allow",
                "-Djava.library.path=" + absolute(System.getProperty("java.library.path")));
    }

    private static String absolute(String paths) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(paths)
                .map(path -> new File(path).getAbsolutePath())
                .collect(joining(File.pathSeparator));
    }

    /** Runs a task on a thread that does not keep the JVM alive. */
    public static Thread inBackground(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }
}
