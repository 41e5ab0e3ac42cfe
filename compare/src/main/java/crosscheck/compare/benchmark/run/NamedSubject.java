package crosscheck.compare.benchmark.run;

import crosscheck.compare.benchmark.store.Settings;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A subject as it is entered in a run, with a name that no other has and its JVM's options.
 *
 * @param seeded whether it is given the seed of each round
 * @param arguments those of {@code compare} that entered it
 */
public record NamedSubject(
        String name, Subject subject, List<String> jvmOptions, boolean seeded, List<String> arguments) {
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC");

    /**
     * If the code that times a solve were inlined into the warm-up, practice would keep another copy of it warm than the one that is
     * timed. In one JVM of four, that added 10 microseconds to the first puzzle of each turn.
     */
    private static final List<String> ONE_TIMED_COPY =
            List.of("-XX:CompileCommand=quiet", "-XX:CompileCommand=dontinline,crosscheck.compare.*::answer");

    /** What a run's record says of it. */
    public Settings.SubjectRecord record() {
        return new Settings.SubjectRecord(
                name, subject.definition(), jvmOptions, subject.mayOnlyCount(), seeded, arguments);
    }

    /** A worker that times it in a round. */
    Worker worker(Settings settings, int round, Workload workload, Consumer<String> notices) {
        Terms terms = new Terms(settings.limit(), settings.timeout(), workload.plainSide(), true);
        List<String> options = new ArrayList<>(ONE_TIMED_COPY);
        options.addAll(jvmOptions);
        if (settings.memoryBytes() > 0 && !subject.runsPrograms()) {
            // A JVM that is not told of the limit would pass it with garbage.
            options.removeIf("-Xms128m"::equals);
            options.add(0, "-XX:MaxRAM=" + settings.memoryBytes());
            options.add(0, "-XX:MaxRAMPercentage=60");
        }
        return new Worker(
                seeded ? subject.withSeed(settings.seedOf(round)).orElseThrow() : subject,
                terms,
                new WorkerOptions(
                        options,
                        subject.needsScratch(),
                        subject.runsPrograms(),
                        settings.memoryBytes(),
                        Optional.empty()),
                notices);
    }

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
