package crosscheck.compare.worker;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.process.ChildJvm;
import crosscheck.compare.process.ChildJvm.Died;
import crosscheck.compare.process.Shutdown;
import crosscheck.compare.worker.WorkerMain.Started;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** One contestant's process, seen from the main one. Whatever the engine does, every puzzle gets a reply. */
public final class Worker implements AutoCloseable {
    /** The progress of a worker that is solving none of the puzzles that it was asked. */
    static final int PRACTISING = -1;

    private static final Duration START_LIMIT = Duration.ofMinutes(1);
    /** How long an engine has, after its deadline, to notice it. */
    private static final Duration GRACE = Duration.ofMillis(500);

    private final Contestant contestant;
    private final Limits limits;
    private final Consumer<Life> obituaries;
    private List<Puzzle> practice;
    private @Nullable ChildJvm child;
    private Life life = new Life(0, 0, false, 0);

    /**
     * @param practice the puzzles to warm up on; with none, there is no warm-up
     * @param obituaries told of each process when it has ended
     */
    public Worker(Contestant contestant, Limits limits, List<Puzzle> practice, Consumer<Life> obituaries) {
        this.contestant = contestant;
        this.limits = limits;
        this.practice = practice;
        this.obituaries = obituaries;
    }

    /**
     * Starts the process and warms it up, unless it is running.
     *
     * @throws BadInputException if the engine cannot be made at all
     */
    public void start() throws IOException {
        running();
    }

    /** Passes on a reply to each puzzle, with the puzzle's position. They may come in any order. */
    public void answer(List<Puzzle> puzzles, ObjIntConsumer<Reply> replies) throws IOException {
        answer(puzzles, 0, puzzles.size(), replies);
    }

    private void answer(List<Puzzle> puzzles, int from, int to, ObjIntConsumer<Reply> replies) throws IOException {
        for (int next = from; next < to; ) {
            List<Puzzle> rest = puzzles.subList(next, to);
            try {
                for (Reply reply : Wire.decodeReplies(running().exchange(patience(), link -> {
                    link.send(Wire.encodePuzzles(rest));
                    return link.receive();
                }))) {
                    replies.accept(reply, next++);
                }
            } catch (Died died) {
                bury();
                if (died.position() == PRACTISING) {
                    practice = List.of();
                    continue;
                }
                int culprit = next + died.position();
                replies.accept(
                        died.hung()
                                ? Reply.outOfTime(limits.timeout())
                                : Reply.failed(Ending.CRASHED, "its process " + died.how()),
                        culprit);
                // The replies before the culprit's died with the process.
                answer(puzzles, next, culprit, replies);
                next = culprit + 1;
            }
        }
    }

    private ChildJvm running() throws IOException {
        while (child == null) {
            ChildJvm started = launch();
            long start = System.nanoTime();
            try {
                boolean steady = started.exchange(patience(), link -> link.receiveObject(Boolean.class));
                life = new Life(life.startNanos(), System.nanoTime() - start, steady && !practice.isEmpty(), 0);
                child = started;
            } catch (Died died) {
                bury();
                if (practice.isEmpty()) {
                    throw cannotStart("its process " + died.how());
                }
                // It fails on a puzzle that nobody asked about. Timing it cold lets the real puzzles judge it.
                practice = List.of();
            }
        }
        return child;
    }

    private ChildJvm launch() throws IOException {
        long start = System.nanoTime();
        ChildJvm jvm = new ChildJvm(WorkerMain.class, contestant.jvmOptions(), ChildJvm.Folder.CURRENT);
        try {
            Started started = jvm.exchange(START_LIMIT.plus(patience()), link -> {
                link.sendObject(contestant.recipe());
                link.sendObject(limits);
                link.send(Wire.encodePuzzles(practice));
                return link.receiveObject(Started.class);
            });
            if (!started.refusal().isEmpty()) {
                jvm.close();
                throw cannotStart(started.refusal());
            }
            life = new Life(
                    started.ownStartNanos() > 0 ? started.ownStartNanos() : System.nanoTime() - start, 0, false, 0);
            return jvm;
        } catch (Died died) {
            throw cannotStart("its JVM " + died.how());
        }
    }

    private BadInputException cannotStart(String why) {
        return new BadInputException(contestant.name() + " cannot start: " + why);
    }

    private Duration patience() {
        // The worker itself keeps a program to the time limit, and may have to start it again first.
        return contestant.recipe() instanceof Recipe.Program
                ? limits.timeout().multipliedBy(3).plus(START_LIMIT)
                : limits.timeout().plus(GRACE);
    }

    private void bury() {
        child = null;
        obituaries.accept(life);
    }

    @Override
    public void close() {
        if (child == null) {
            return;
        }
        try (ChildJvm last = child) {
            long peakBytes = last.exchange(patience(), link -> {
                link.send(Wire.encodePuzzles(List.of()));
                return link.receiveObject(Long.class);
            });
            life = new Life(life.startNanos(), life.warmUpNanos(), life.steady(), peakBytes);
        } catch (Died | Shutdown.Requested e) {
            // Its answers are in. Only its peak memory stays unknown.
        }
        bury();
    }
}
