package crosscheck.compare.worker;

import crosscheck.compare.worker.process.Sandbox;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a worker's JVM is started.
 *
 * @param inScratch whether it runs in a scratch folder, which is then its temporary folder too. If not, it runs in this
 *     process's folder, and the scratch folder goes as soon as the two have met, so no kill can leave it.
 * @param runsPrograms whether it is only a go-between, so that the memory and time that count are its children's
 * @param memoryBytes a limit on that memory, or 0
 * @param sandbox what confines it, if anything does. It then runs in a scratch folder in any case.
 */
public record WorkerOptions(
        List<String> jvm, boolean inScratch, boolean runsPrograms, long memoryBytes, Optional<Sandbox> sandbox) {
    /** The same, confined by this sandbox if there is one. */
    public WorkerOptions in(Optional<Sandbox> confined) {
        return new WorkerOptions(jvm, inScratch, runsPrograms, memoryBytes, confined);
    }

    public WorkerOptions(List<String> jvm, boolean inScratch) {
        this(jvm, inScratch, false, 0, Optional.empty());
    }

    /** For a go-between, or jobs that are over in seconds, where the optimising compiler could not pay for itself. */
    public static WorkerOptions forJobs(boolean inScratch, String... more) {
        return new WorkerOptions(
                Stream.concat(Stream.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Stream.of(more))
                        .toList(),
                inScratch);
    }
}
