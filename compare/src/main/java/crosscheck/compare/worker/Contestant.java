package crosscheck.compare.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An engine as it is entered in a run: a name that no other has, what it runs, and its JVM's options. */
public record Contestant(String name, Recipe recipe, List<String> jvmOptions) {
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC");

    /**
     * The user's options after our own. The serial collector has no threads that work behind the timer's back, and a
     * small first heap keeps peak memory near what the engine needs.
     */
    public static List<String> withDefaults(List<String> jvmOptions) {
        List<String> options = new ArrayList<>();
        if (jvmOptions.stream().noneMatch(COLLECTOR.asMatchPredicate())) {
            options.add("-XX:+UseSerialGC");
        }
        if (jvmOptions.stream().noneMatch(option -> option.startsWith("-Xm"))) {
            options.add("-Xms128m");
        }
        // Inlining a backtracker into itself comes out differently from one JVM to the next, by up to 25%.
        options.add("-XX:MaxRecursiveInlineLevel=0");
        options.addAll(jvmOptions);
        return options;
    }
}
