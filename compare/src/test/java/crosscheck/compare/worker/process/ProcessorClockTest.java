package crosscheck.compare.worker.process;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.worker.Worker;
import crosscheck.compare.worker.WorkerOptions;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProcessorClockTest {
    private static Tool.Ran shell(String script, Duration limit) {
        return Tool.run(new ProcessBuilder("sh", "-c", script), input -> {}, ProcessorClock.after(limit));
    }

    @Test
    void aProgramThatWaitsIsNotChargedAsOneThatWorks() throws Exception {
        // In a process of its own, since the tests' JVM has compilers and earlier tests' threads.
        try (Worker worker = new Worker(WorkerOptions.forJobs(true))) {
            Duration limit = Duration.ofMillis(700);
            assertThat(worker.<Boolean>perform(() -> shell("sleep 1", limit).wasStopped(), Duration.ofMinutes(1)))
                    .isFalse();
            assertThat(worker.<Boolean>perform(
                            () -> shell("(while :; do :; done) | cat", limit).wasStopped(), Duration.ofMinutes(1)))
                    .isTrue();
        }
    }

    @Test
    void aProgramThatBlocksMeetsTheBackstop() {
        assertThat(shell("sleep 600", Duration.ofMillis(100)).wasStopped()).isTrue();
    }
}
