package crosscheck.compare.benchmark.jmh;

import crosscheck.compare.benchmark.run.NamedSubject;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.worker.process.JvmCommand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** What JMH does where the user has not said otherwise. */
public final class JmhDefaults {
    private JmhDefaults() {}

    /** One fork, with the JVM options of a worker, and ten seconds of warm-up, which Choco needs. */
    public static Options addedTo(CommandLineOptions given) {
        Collection<String> all =
                Arrays.stream(Engine.values()).map(Engine::toString).toList();
        List<String> jvmOptions = new ArrayList<>(JvmCommand.quietOptions());
        jvmOptions.addAll(
                NamedSubject.withDefaults(List.copyOf(given.getJvmArgs().orElse(List.of()))));
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .param(
                        "engine",
                        given.getParameter("engine").orElse(all).stream()
                                .map(Engine::named)
                                .map(Engine::toString)
                                .toArray(String[]::new))
                .jvmArgs(jvmOptions.toArray(String[]::new))
                .forks(given.getForkCount().orElse(1))
                .warmupIterations(given.getWarmupIterations().orElse(5))
                .warmupTime(given.getWarmupTime().orElse(TimeValue.seconds(2)))
                .measurementTime(given.getMeasurementTime().orElse(TimeValue.seconds(2)))
                .timeUnit(given.getTimeUnit().orElse(TimeUnit.MICROSECONDS));
        return (given.getBenchModes().isEmpty() ? options.mode(Mode.AverageTime) : options).build();
    }
}
