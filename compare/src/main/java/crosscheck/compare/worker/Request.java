package crosscheck.compare.worker;

import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;

/** What a {@link Worker} asks of its process, with the type of the result. Puzzles travel as {@link Wire} writes them. */
@SuppressWarnings("ArrayRecordComponent") // A request is sent once, and never compared.
sealed interface Request<T extends Serializable> extends Serializable {
    /** Runs in the worker. */
    T serve(WorkerMain worker) throws IOException;

    /** Readies the subject. The result is the time of its own start, or 0. */
    record Open(Subject subject, Terms terms) implements Request<Long> {
        @Override
        public Long serve(WorkerMain worker) {
            return worker.open(subject, terms);
        }
    }

    /** The result is whether its timings became steady. */
    record Practise(byte[] puzzles, Duration cap) implements Request<Boolean> {
        @Override
        public Boolean serve(WorkerMain worker) {
            return worker.practise(puzzles, cap);
        }
    }

    record Ask(byte[] puzzles, Duration limit) implements Request<Answers> {
        @Override
        public Answers serve(WorkerMain worker) {
            return worker.ask(puzzles, limit);
        }
    }

    /** The result is whether the subject has left nothing behind in the process. */
    record Reset() implements Request<Boolean> {
        @Override
        public Boolean serve(WorkerMain worker) {
            return worker.reset();
        }
    }

    record Perform<T extends Serializable>(Job<T> job, Duration limit) implements Request<T> {
        @Override
        public T serve(WorkerMain worker) throws IOException {
            return worker.perform(job, limit);
        }
    }
}
