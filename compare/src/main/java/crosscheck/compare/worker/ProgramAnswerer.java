package crosscheck.compare.worker;

import static crosscheck.compare.worker.RunningProgram.SURPLUS;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.process.Progress;
import crosscheck.compare.worker.RunningProgram.Event;
import crosscheck.compare.worker.RunningProgram.Kind;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Times a user's program. One that answers each line as it comes is kept running and timed per puzzle. One that waits
 * for the end of its input is started for each batch, and only the batch is timed.
 */
final class ProgramAnswerer implements Answerer {
    private static final long MILLISECOND = 1_000_000;
    /** What a start may take, beyond the time limit of a puzzle. */
    private static final long START_NANOS = 5000 * MILLISECOND;
    /** A batch that takes longer is tried again in parts, so that a hang costs the full time limit only once. */
    private static final long BATCH_NANOS = 3000 * MILLISECOND;
    /** How long to listen for more output, when there is a reason to. */
    private static final long ECHO_NANOS = 50 * MILLISECOND;

    private final String command;
    private final Limits limits;
    private final List<Puzzle> practice;
    private final Progress progress;
    /** A board with one blank: answering it takes no time but the program's start. */
    private final Puzzle greeting;

    private final long startNanos;
    private final boolean answersEachLine;
    private @Nullable RunningProgram program;
    private String lastLine = "";
    private int batchSize = Integer.MAX_VALUE;

    ProgramAnswerer(String command, Limits limits, List<Puzzle> practice, Progress progress) {
        this.command = command;
        this.limits = limits;
        this.practice = practice.stream().filter(ProgramLines::supports).toList();
        this.progress = progress;
        greeting = oneBlank(
                this.practice.isEmpty()
                        ? Layout.classic(9)
                        : this.practice.get(0).layout());
        startNanos = Math.min(timeStart(), timeStart());
        try (RunningProgram trial = new RunningProgram(command)) {
            trial.send(ProgramLines.question(greeting));
            answersEachLine = trial.next(2 * startNanos + 300 * MILLISECOND).kind() == Kind.LINE;
        }
    }

    private static Puzzle oneBlank(Layout layout) {
        BoxShape box = layout.box().orElseThrow();
        return Puzzle.of(layout, Grid.of(layout.cellCount(), cell -> {
            int shift = layout.row(cell) % box.rows() * box.columns() + layout.row(cell) / box.rows();
            return cell == 0 ? 0 : (shift + layout.column(cell)) % layout.side() + 1;
        }));
    }

    /** A program that cannot even answer the greeting is taken for a mistake in the command. */
    private long timeStart() {
        progress.begin(Worker.PRACTISING);
        long start = System.nanoTime();
        try (RunningProgram trial = new RunningProgram(command)) {
            trial.sendAll(List.of(ProgramLines.question(greeting)));
            Event event = trial.next(START_NANOS + limits.timeout().toNanos());
            if (event.kind() != Kind.LINE) {
                throw new BadInputException("given a board with one blank, it printed no answer"
                        + (event.kind() == Kind.END
                                ? " and " + trial.obituary()
                                : "; it must flush each line, or exit at the end of its input"));
            }
            return event.nanoTime() - start;
        }
    }

    @Override
    public OptionalLong ownStartNanos() {
        return OptionalLong.of(startNanos);
    }

    @Override
    public boolean warmUp() {
        if (!answersEachLine || practice.isEmpty()) {
            return true;
        }
        return WarmUp.run(limits.warmUp(), turn -> {
                    progress.begin(Worker.PRACTISING);
                    ask(practice.get(turn % practice.size()), 0);
                })
                .steady();
    }

    @Override
    public List<Reply> answerSome(List<Puzzle> puzzles) {
        List<Puzzle> supported =
                puzzles.stream().takeWhile(ProgramLines::supports).toList();
        if (supported.isEmpty()) {
            return List.of(Reply.UNSUPPORTED);
        }
        return answersEachLine ? askOneByOne(supported) : askTogether(supported);
    }

    private List<Reply> askOneByOne(List<Puzzle> puzzles) {
        List<Reply> replies = new ArrayList<>();
        for (long start = System.nanoTime();
                replies.size() < puzzles.size() && System.nanoTime() - start < SLICE_NANOS; ) {
            int next = replies.size();
            progress.begin(next);
            long listenNanos = next == puzzles.size() - 1 ? 2 * MILLISECOND : 0;
            Reply reply = ask(puzzles.get(next), listenNanos);
            if (reply.equals(SURPLUS)) {
                // The surplus may be left over from the puzzle before. A fresh process tells whose it is.
                reply = ask(puzzles.get(next), ECHO_NANOS);
                if (!reply.equals(SURPLUS) && next > 0) {
                    replies.set(next - 1, SURPLUS);
                }
            }
            replies.add(reply);
        }
        return replies;
    }

    private Reply ask(Puzzle puzzle, long listenNanos) {
        RunningProgram running = program;
        if (running == null) {
            running = new RunningProgram(command);
            program = running;
            running.send(ProgramLines.question(greeting));
            lastLine = running.next(START_NANOS + startNanos).text();
        }
        String question = ProgramLines.question(puzzle);
        long start = System.nanoTime();
        running.send(question);
        Event event = running.next(limits.timeout().toNanos());
        if (event.kind() != Kind.LINE) {
            return stop(running, running.failure(event, limits.timeout()));
        }
        Reply reply = ProgramLines.reply(puzzle, event.text(), Cost.ofSearch(event.nanoTime() - start));
        boolean suspect = reply.ending() == Ending.MALFORMED
                || (event.text().equals(lastLine) && !reply.solutions().isEmpty());
        lastLine = event.text();
        return switch (running.next(suspect ? ECHO_NANOS : listenNanos).kind()) {
            case SILENCE -> reply;
            case END -> stop(running, reply);
            case LINE, FLOOD -> stop(running, SURPLUS);
        };
    }

    private Reply stop(RunningProgram running, Reply reply) {
        running.close();
        program = null;
        return reply;
    }

    /** A batch that fails is tried again in smaller parts, until the fault is pinned to one puzzle. */
    private List<Reply> askTogether(List<Puzzle> puzzles) {
        while (true) {
            progress.begin(0);
            List<Puzzle> batch = puzzles.subList(0, Math.min(batchSize, puzzles.size()));
            List<Reply> replies = runBatch(batch);
            if (replies.size() == batch.size()) {
                batchSize = (int) Math.min(Integer.MAX_VALUE, 2L * batchSize);
                return replies;
            }
            batchSize = Math.max(1, batch.size() / 4);
        }
    }

    /** A reply to each puzzle, or else a single reply that says how the batch failed. */
    private List<Reply> runBatch(List<Puzzle> batch) {
        List<String> questions = batch.stream().map(ProgramLines::question).toList();
        long timeout = limits.timeout().toNanos();
        long start = System.nanoTime();
        Deadline deadline = Deadline.after(
                Duration.ofNanos(startNanos + (batch.size() == 1 ? timeout : Math.min(timeout, BATCH_NANOS))));
        try (RunningProgram running = new RunningProgram(command)) {
            running.sendAll(questions);
            List<Event> lines = new ArrayList<>();
            while (lines.size() < batch.size()) {
                Event event = running.next(deadline.remainingNanos());
                if (event.kind() != Kind.LINE) {
                    return List.of(running.failure(event, limits.timeout()));
                }
                lines.add(event);
            }
            if (running.printsMore(ECHO_NANOS)) {
                return List.of(SURPLUS);
            }
            long nanos = Math.max(0, lines.get(lines.size() - 1).nanoTime() - start - startNanos);
            Cost share = new Cost(0, nanos / batch.size(), true, Cost.UNCOUNTED, Cost.UNCOUNTED);
            return IntStream.range(0, batch.size())
                    .mapToObj(i -> ProgramLines.reply(batch.get(i), lines.get(i).text(), share))
                    .toList();
        }
    }

    @Override
    public long peakBytes() {
        return program == null ? 0 : program.peakBytes();
    }
}
