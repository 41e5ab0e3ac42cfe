package crosscheck.compare.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.process.Link;
import crosscheck.compare.runner.process.Parent;
import crosscheck.compare.runner.process.Progress;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The process of a {@link Worker}. It serves requests until it is killed, and has a response for whatever happens. */
final class WorkerMain {
    /** After this long a worker reports, so that a crash loses little and few solutions pile up. */
    private static final long SLICE_NANOS = 250_000_000;

    /** Well above any JVM's default, so that only runaway recursion overflows it. */
    private static final long STACK_BYTES = 16 << 20;

    private static final int MOST_PAUSES_IN_A_ROW = 10;
    private static final Duration FOREVER = Duration.ofDays(1000);
    private static final Duration START_LIMIT = Duration.ofMinutes(1);

    private final Parent parent;
    private final Link link;
    private final Progress progress;
    private final Thread thread = new Thread(new ThreadGroup("subject"), this::serve, "subject", STACK_BYTES);
    private final Watchdog watchdog;
    /** The replies to the current request so far. They and the link are guarded by this object's lock. */
    private final List<Reply> replies = new ArrayList<>();

    private volatile Duration limit = START_LIMIT;
    private @Nullable Opened opened;
    private @Nullable WarmUp warmUp;
    private @Nullable Layout lastLayout;

    private record Opened(Subject subject, Terms terms, Answerer answerer, List<Object> outsideState) {}

    private WorkerMain(Parent parent) {
        this.parent = parent;
        link = parent.link();
        progress = parent.progress();
        watchdog = new Watchdog(progress, this::reportStuck);
    }

    public static void main(String[] args) throws IOException {
        Locale.setDefault(Locale.ROOT);
        WorkerMain worker = new WorkerMain(Parent.connect(args));
        // What a solver prints would otherwise be timed at the speed of a pipe.
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        System.setErr(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(worker::reportExit));
        worker.thread.start();
    }

    private void serve() {
        try {
            while (true) {
                Response response = undisturbed(link.receiveObject(Request.class));
                synchronized (this) {
                    watchdog.allow(FOREVER);
                    replies.clear();
                    response.send(link);
                }
            }
        } catch (OutOfMemoryError e) {
            // There may be no room to say more than this.
            progress.showOutOfMemory();
            end(() -> Reply.failed(Ending.OUT_OF_MEMORY, Stacks.at("it ran out of memory", e.getStackTrace())));
        } catch (Throwable e) {
            end(() -> Stacks.threw(e, Cost.NONE, false));
        }
    }

    private synchronized void reportStuck() {
        if (watchdog.isStuck()) {
            end(() -> Reply.outOfTime(limit, Stacks.at("it was still running", thread.getStackTrace())));
        }
    }

    private void reportExit() {
        Stacks.ofExit()
                .ifPresent(stack -> end(() -> Reply.failed(Ending.EXITED, Stacks.at("it called System.exit", stack))));
        parent.tidy();
    }

    /** Sends the replies so far, and this one as the last. */
    private synchronized void end(Supplier<Reply> failure) {
        try {
            List<Reply> all = new ArrayList<>(replies);
            all.add(failure.get());
            new Response(all, null, true, progress.position()).send(link);
        } catch (IOException e) {
            // The parent has gone.
        } finally {
            parent.leave();
        }
    }

    /** Does a request again if the process was paused meanwhile, since its times and time-outs are then false. */
    private Response undisturbed(Request request) {
        for (int tries = 0; tries < MOST_PAUSES_IN_A_ROW; tries++) {
            int pauses = watchdog.pauses();
            synchronized (this) {
                replies.clear();
            }
            Response response;
            try {
                response = respond(request);
            } catch (BadInputException refusal) {
                response = Response.of(refusal);
            } catch (RuntimeException e) {
                if (request instanceof Request.Perform) {
                    throw e;
                }
                // An answerer catches what its subject throws, so this is ours.
                response = Response.of(new IOException("internal error in a worker, no fault of your solver: "
                        + Stacks.at(e.toString(), e.getStackTrace())));
            }
            // A solver that interrupts its own thread would close the link.
            Thread.interrupted();
            if (watchdog.pauses() == pauses) {
                return response;
            }
        }
        return Response.of(new IOException("the machine keeps pausing the worker, so nothing can be timed"));
    }

    private Response respond(Request request) {
        if (request instanceof Request.Open open) {
            watchdog.allow(START_LIMIT.plus(open.terms().timeout().multipliedBy(2)));
            Answerer answerer = open.subject().open(open.terms());
            opened = new Opened(open.subject(), open.terms(), answerer, outsideState());
            return Response.of(answerer.ownStartNanos().orElse(0));
        }
        Opened open = requireNonNull(opened);
        if (request instanceof Request.Ask ask) {
            return ask(open, decode(ask.puzzles()), ask.limit());
        }
        if (request instanceof Request.WarmUp practice) {
            allow(open.terms().timeout(), open.answerer());
            Optional<Duration> whole = Optional.of(open.terms().timeout())
                    .filter(any -> open.subject().solvesOnly());
            warmUp = new WarmUp(open.answerer(), decode(practice.puzzles()), whole, progress);
            return Response.of(warmUp.run(practice.cap()));
        }
        if (request instanceof Request.Perform perform) {
            allow(perform.limit(), open.answerer());
            return Response.of(perform.job().run());
        }
        open.answerer().reset();
        return Response.of(isClean(open));
    }

    private List<Puzzle> decode(byte[] encoded) {
        List<Puzzle> puzzles = Wire.decodePuzzles(encoded, lastLayout);
        lastLayout =
                puzzles.isEmpty() ? lastLayout : puzzles.get(puzzles.size() - 1).layout();
        return puzzles;
    }

    private void allow(Duration perStep, Answerer answerer) {
        limit = perStep;
        watchdog.allow(answerer.patience(perStep));
    }

    private Response ask(Opened open, List<Puzzle> puzzles, Duration perPuzzle) {
        allow(perPuzzle, open.answerer());
        if (warmUp != null) {
            warmUp.refresh();
        }
        long start = System.nanoTime();
        progress.begin(0);
        while (true) {
            List<Reply> some = open.answerer().answer(puzzles.subList(replies.size(), puzzles.size()), perPuzzle);
            Reply last = some.get(some.size() - 1);
            synchronized (this) {
                int next = replies.size() + some.size();
                if (next == puzzles.size()
                        || System.nanoTime() - start > SLICE_NANOS
                        || last.ending().isDeath()
                        || !(open.terms().timed() || last.solves(puzzles.get(next - 1)))) {
                    return new Response(
                            Stream.concat(replies.stream(), some.stream()).toList(),
                            open.answerer().pipeNanos(),
                            false,
                            next - 1);
                }
                replies.addAll(some);
                progress.begin(next);
            }
        }
    }

    /** Whether the subject has left no thread running, and no state that would outlive its classes. */
    private static boolean isClean(Opened open) {
        return Thread.activeCount() == 1 && outsideState().equals(open.outsideState());
    }

    /** The system properties, and the files in a scratch folder that the subject runs in. */
    private static List<Object> outsideState() {
        File here = new File("").getAbsoluteFile();
        String[] files = here.equals(new File(System.getProperty("java.io.tmpdir")))
                ? here.list((folder, name) -> !name.equals(Subject.PUZZLE_FILE))
                : null;
        return List.of(Map.copyOf(System.getProperties()), files == null ? Set.of() : Set.of(files));
    }
}
