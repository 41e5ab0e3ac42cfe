package crosscheck.compare.worker.program;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.Terms;
import crosscheck.compare.worker.process.TreeMeter;
import crosscheck.compare.worker.program.RunningProgram.Event;
import crosscheck.compare.worker.program.RunningProgram.Kind;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Times a user's program. One that answers each line as it comes is kept running and timed per puzzle. One that
 * answers a single puzzle is timed from its start. Any other is started for each batch, and only the batch is timed.
 */
final class ProgramAnswerer implements Answerer {
    /** A batch that takes longer is tried again in parts, so that a hang costs the full time limit only once. */
    private static final Duration LONGEST_BATCH = Duration.ofSeconds(3);

    /** What came of one run: a reply to each puzzle up to where the program chose to stop, or else one that says how it failed. */
    private record Batch(List<Reply> replies, boolean isAnswered) {
        static Batch failed(Reply how) {
            return new Batch(List.of(how), false);
        }
    }

    private final Dialogue dialogue;
    private final Terms terms;
    private final ProgramTraits traits;
    private final PipeCost pipes = new PipeCost();
    private final TreeMeter meter = new TreeMeter(ProcessHandle.current(), false);
    private boolean isPractising;

    /** The processor time of all that this worker has started, as last read. */
    private long cpuNanos;

    private @Nullable RunningProgram running;

    /** The puzzle that the running program was sent last. */
    private @Nullable Puzzle previous;

    private int batchSize = Integer.MAX_VALUE;

    ProgramAnswerer(Dialogue dialogue) {
        this.dialogue = dialogue;
        terms = dialogue.terms();
        traits = ProgramTraits.of(dialogue, false);
    }

    @Override
    public List<Reply> answer(List<Puzzle> puzzles, Duration limit) {
        if (!dialogue.supports(puzzles.get(0))) {
            return List.of(Reply.UNSUPPORTED);
        }
        if (traits.fixedReply().isPresent()) {
            return List.of(traits.fixedReply().get());
        }
        List<Reply> replies =
                switch (traits.pace()) {
                    case EACH_LINE -> List.of(askInStep(puzzles.get(0), limit));
                    case ONE_PER_RUN -> runBatch(puzzles.subList(0, 1), limit).replies;
                    case AT_END_OF_INPUT ->
                        askTogether(
                                puzzles.stream().takeWhile(dialogue::supports).toList(), limit);
                };
        return replies.stream().map(reply -> terms.within(limit, reply)).toList();
    }

    /** A line too many would be taken for the next puzzle's answer. So one that may be left over is not trusted. */
    private Reply askInStep(Puzzle puzzle, Duration limit) {
        Puzzle before = previous;
        Reply reply = ask(puzzle, limit);
        if (before != null
                && (reply.ending() == Ending.NOT_UNDERSTOOD
                        || (!reply.solves(puzzle)
                                && reply.solves(before)
                                && requireNonNull(running).printsMore()))) {
            reset();
            reply = ask(puzzle, limit);
        }
        if (reply.ending() == Ending.NOT_UNDERSTOOD) {
            reset();
        }
        return reply;
    }

    private Reply ask(Puzzle puzzle, Duration limit) {
        if (running != null && running.hasPrinted()) {
            reset();
        }
        boolean hasAnswered = running != null;
        if (running == null) {
            running = dialogue.start();
            if (terms.timed()) {
                running.send(dialogue.question(traits.probe()));
                running.next(running.after(traits.withStart(limit), true));
                cpuSinceLast(Long.MAX_VALUE);
            }
        }
        String question = dialogue.question(puzzle);
        Deadline deadline =
                running.after(hasAnswered || terms.timed() ? limit : traits.withStart(limit), terms.timed());
        long start = System.nanoTime();
        running.send(question);
        previous = puzzle;
        Event event = running.next(deadline);
        if (terms.timed() && !traits.timesItself() && event.kind() == Kind.LINE) {
            pipes.measure(question, !isPractising);
        }
        Cost measured = Cost.ofSearch(pipes.subtractedFrom(Math.max(0, event.nanoTime() - start)));
        long cpu = cpuSinceLast(measured.nanos());
        Reply reply = dialogue.reply(running, event, puzzle, measured).using(cpu, 0);
        // A program may stop after some answer, such as "none", without having read this puzzle.
        boolean stopped = hasAnswered && event.kind() == Kind.END && running.endedQuietly();
        if (event.kind() != Kind.LINE) {
            reset();
        }
        return stopped ? ask(puzzle, limit) : reply;
    }

    /**
     * The processor time that has been used since the last call, in about so much wall time. It is read while the program lives,
     * since a kill loses that of its children. Within a tick, no new process can have any to show.
     */
    private long cpuSinceLast(long wallNanos) {
        long before = cpuNanos;
        if (terms.timed()) {
            cpuNanos = wallNanos < TreeMeter.TICK_NANOS ? meter.cpuNanos() : meter.settledCpuNanos();
        }
        return Math.max(0, cpuNanos - before);
    }

    /**
     * A program that buffers its output may hang or die long after the last line that it printed. So a missing line is
     * not blamed on its puzzle: shorter batches pin the fault.
     */
    private List<Reply> askTogether(List<Puzzle> puzzles, Duration limit) {
        while (true) {
            List<Puzzle> batch = puzzles.subList(0, Math.min(batchSize, puzzles.size()));
            Batch run = runBatch(batch, limit);
            List<Reply> replies = run.replies;
            if (batch.size() == 1 || run.isAnswered) {
                batchSize = (int) Math.min(Integer.MAX_VALUE, 2L * batchSize);
                return replies;
            }
            if (replies.get(0).ending().isDeath()) {
                return upToFailure(batch, replies.get(0), limit);
            }
            batchSize = Math.max(1, batch.size() / 4);
        }
    }

    /** Finds the shortest start of the batch that fails, since the fault may need the puzzles before it. */
    private List<Reply> upToFailure(List<Puzzle> batch, Reply failure, Duration limit) {
        List<Reply> good = new ArrayList<>();
        Reply last = failure;
        int failing = batch.size();
        while (good.size() + 1 < failing) {
            int size = (good.size() + failing) / 2;
            Batch run = runBatch(batch.subList(0, size), limit);
            List<Reply> replies = run.replies;
            if (run.isAnswered && replies.size() == size) {
                good = new ArrayList<>(replies);
            } else {
                failing = size;
                last = replies.get(0);
            }
        }
        // A time-out or a line too many is pinned to a puzzle only when that is on its own.
        if (last.ending().isDeath() || good.isEmpty()) {
            good.add(last);
        }
        return good;
    }

    private Batch runBatch(List<Puzzle> batch, Duration limit) {
        Duration allowed = batch.size() == 1 ? limit : Collections.min(List.of(limit, LONGEST_BATCH));
        boolean isWhole = traits.pace() == ProgramTraits.Pace.ONE_PER_RUN;
        cpuSinceLast(Long.MAX_VALUE);
        try (RunningProgram run = dialogue.startOn(batch)) {
            Deadline deadline = run.after(traits.withStart(allowed), terms.timed());
            List<Event> lines = new ArrayList<>();
            while (lines.size() < batch.size()) {
                Event event = run.next(deadline);
                if (event.kind() == Kind.END && !lines.isEmpty() && run.endedQuietly()) {
                    break;
                }
                if (event.kind() != Kind.LINE) {
                    long cpu = cpuSinceLast(Long.MAX_VALUE);
                    return Batch.failed(dialogue.reply(run, event, batch.get(0), Cost.ofSearch(limit.toNanos()))
                            .using(cpu, 0));
                }
                lines.add(event);
            }
            long nanos = lines.get(lines.size() - 1).nanoTime() - run.startedAt() - (isWhole ? 0 : traits.startNanos());
            Cost share = new Cost(0, Math.max(0, nanos) / lines.size(), !isWhole, Cost.UNCOUNTED, Cost.UNCOUNTED);
            long cpu = cpuSinceLast(Long.MAX_VALUE) / lines.size();
            List<Reply> replies = IntStream.range(0, lines.size())
                    .mapToObj(i -> dialogue.reply(run, lines.get(i), batch.get(i), share)
                            .using(cpu, 0))
                    .toList();
            boolean allSolved = IntStream.range(0, lines.size())
                    .allMatch(i -> replies.get(i).solves(batch.get(i)));
            return allSolved || !run.printsMore() ? new Batch(replies, true) : Batch.failed(Dialogue.SURPLUS);
        }
    }

    @Override
    public void reset() {
        if (running != null) {
            running.close();
        }
        pipes.close();
        running = null;
        previous = null;
    }

    /** It keeps the program to the time limit itself, over several runs if need be. */
    @Override
    public Duration patience(Duration limit) {
        return limit.multipliedBy(30).plusMinutes(5);
    }

    @Override
    public long ownStartNanos() {
        return traits.startNanos();
    }

    @Override
    public boolean measuresItself() {
        return true;
    }

    @Override
    public long pipeNanos() {
        return pipes.meanNanos();
    }

    /** A program that is started for each batch keeps nothing from its practice. */
    @Override
    public boolean practise(List<Puzzle> one, Duration limit) {
        isPractising = true;
        boolean isUseful = traits.pace() == ProgramTraits.Pace.EACH_LINE && Answerer.super.practise(one, limit);
        isPractising = false;
        return isUseful;
    }
}
