package crosscheck.compare.cli;

import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Answers records on several threads, and hands over the answers in the records' order. One thread reads, each worker
 * takes as many waiting records as it can answer in a millisecond, and the caller writes. Both queues are bounded,
 * and nothing waits for a batch to fill, so a line that is typed is answered at once.
 */
final class Pipeline<A> implements AutoCloseable {
    private static final int LARGEST_BATCH = 512;
    private static final long BATCH_NANOS = 1_000_000;

    /** Follows the last record, on a line that no file has. */
    private static final Entry END = new Entry.Invalid(new Origin("", 0, ""), "");

    /** Passes every record to the receiver. */
    interface Source {
        void forEach(Inputs.Receiver receiver) throws IOException, InterruptedException;
    }

    private final BlockingQueue<Entry> records = new ArrayBlockingQueue<>(3 * LARGEST_BATCH);
    private final BlockingQueue<Future<List<A>>> batches;
    private final Lock taking = new ReentrantLock();
    private final List<Thread> threads = new ArrayList<>();

    /** An empty batch, or the reason why reading stopped early. */
    private final FutureTask<List<A>> reading;

    /** Starts at once. Each worker gets its own function from {@code answerers}. */
    Pipeline(Source source, int workers, Supplier<Function<Entry, A>> answerers) {
        batches = new ArrayBlockingQueue<>(32 + 4 * workers);
        reading = new FutureTask<>(() -> {
            try {
                source.forEach(records::put);
            } finally {
                if (!Thread.currentThread().isInterrupted()) {
                    records.put(END);
                }
            }
            return List.of();
        });
        threads.add(new Thread(reading, "reader"));
        for (int i = 1; i <= workers; i++) {
            threads.add(new Thread(() -> work(answerers.get()), "worker " + i));
        }
        for (Thread thread : threads) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Whether {@link #next} would return without waiting. */
    boolean isReady() {
        Future<List<A>> batch = batches.peek();
        return batch != null && batch.isDone();
    }

    /** The next answers, or none after the last. What the reader or a worker threw is thrown here, in its turn. */
    List<A> next() throws InterruptedException, ExecutionException {
        return batches.take().get();
    }

    @Override
    public void close() {
        for (Thread thread : threads) {
            thread.interrupt();
        }
        // The reader may need room to leave its END.
        records.clear();
    }

    private void work(Function<Entry, A> answerer) {
        try {
            for (int size = 1; true; ) {
                List<Entry> entries = new ArrayList<>(size);
                FutureTask<List<A>> batch = new FutureTask<>(() -> answer(entries, answerer));
                take(entries, size, batch);
                long start = System.nanoTime();
                batch.run();
                long affordable = entries.size() * BATCH_NANOS / (System.nanoTime() - start + 1);
                size = (int) Math.max(1, Math.min(affordable, Math.min(2 * size, LARGEST_BATCH)));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    /** Takes records and a place in the order of batches, as one step. */
    private void take(List<Entry> entries, int size, Future<List<A>> batch) throws InterruptedException {
        taking.lockInterruptibly();
        try {
            entries.add(records.take());
            records.drainTo(entries, size - 1);
            boolean last = entries.get(entries.size() - 1).origin().line() == 0;
            if (last) {
                entries.remove(entries.size() - 1);
            }
            if (!entries.isEmpty()) {
                batches.put(batch);
            }
            if (last) {
                batches.put(reading);
            }
        } finally {
            taking.unlock();
        }
    }

    private List<A> answer(List<Entry> entries, Function<Entry, A> answerer) {
        List<A> answers = new ArrayList<>(entries.size());
        for (Entry entry : entries) {
            answers.add(answerer.apply(entry));
        }
        return answers;
    }
}
