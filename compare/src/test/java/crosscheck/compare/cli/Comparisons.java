package crosscheck.compare.cli;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.worker.process.JvmCommand;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import tools.jackson.databind.JsonNode;

/** Quick runs of {@code compare}, for tests that care about verdicts and not about timings. */
final class Comparisons {
    private Comparisons() {}

    static List<String> arguments(Object... args) {
        return Stream.concat(
                        Stream.of("compare", "--warmup=1ms", "--json"),
                        Arrays.stream(args).map(String::valueOf))
                .toList();
    }

    static Ran compare(Object... args) {
        return Ran.crosscheck(arguments(args).toArray());
    }

    /** Crosscheck in a JVM of its own, with this temporary folder, writing to files named out and err in {@code logs}. */
    static Process start(Path logs, Path temporary, List<String> arguments) throws IOException {
        List<String> command = JvmCommand.with(List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + temporary));
        command.add(Main.class.getName());
        command.addAll(arguments);
        return new ProcessBuilder(command)
                .redirectOutput(logs.resolve("out").toFile())
                .redirectError(logs.resolve("err").toFile())
                .start();
    }

    /** Everything in a summary that does not depend on the clock. */
    static String counts(JsonNode summary) {
        StringJoiner counts = new StringJoiner(" ");
        Stream.of("verdict", "puzzles", "ambiguous")
                .forEach(key -> counts.add(summary.get(key).asString()));
        for (JsonNode engine : summary.get("engines")) {
            Stream.of("name", "answered", "timeouts", "wrong", "crashes", "nodes")
                    .forEach(key -> counts.add(engine.get(key).asString()));
        }
        return counts.toString();
    }

    /** Waits for something that another process will bring about. */
    static void await(Callable<Boolean> condition) throws Exception {
        Deadline deadline = Deadline.after(Duration.ofMinutes(2));
        while (!condition.call()) {
            assertThat(deadline.hasPassed()).as("gave up waiting").isFalse();
            Thread.sleep(20);
        }
    }

    /** The processor time of a shell that has written what {@code times} says to this file. */
    static double secondsIn(Path told) {
        return Pattern.compile("m([\\d.]+)s")
                .matcher(Uncheck.get(() -> Files.readString(told)))
                .results()
                .mapToDouble(seconds -> Double.parseDouble(seconds.group(1)))
                .sum();
    }
}
