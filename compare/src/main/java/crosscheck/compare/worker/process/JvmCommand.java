package crosscheck.compare.worker.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** How another JVM like this one is started. */
public final class JvmCommand {
    /** Every JVM takes options from these. A worker's options are recorded, so it must get none that way. */
    private static final List<String> VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private JvmCommand() {}

    /** The variables of our environment that give options to every JVM. */
    public static Map<String, String> variables() {
        Map<String, String> variables = new TreeMap<>(System.getenv());
        variables.keySet().retainAll(VARIABLES);
        return variables;
    }

    /** The command, up to the name of its main class. */
    public static List<String> with(List<String> options) {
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
}
