package crosscheck.compare.runner.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Starting JVMs and threads, and what the system knows of a process. */
public final class Processes {

    /** Every JVM takes options from these. A worker's options are recorded, so it must get none that way. */
    private static final List<String> JVM_VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private Processes() {}

    /** The variables of our environment that give options to every JVM. */
    public static Map<String, String> jvmVariables() {
        Map<String, String> variables = new TreeMap<>(System.getenv());
        variables.keySet().retainAll(JVM_VARIABLES);
        return variables;
    }

    /** What Linux tells of a process. It is empty on other systems, and for a process that is gone or not ours. */
    static String procFile(ProcessHandle process, String name) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), name), ISO_8859_1);
        } catch (IOException e) {
            return "";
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
