package crosscheck.compare.runner.call;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Stacks;
import crosscheck.compare.runner.call.CallSubject.Trait;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.compare.runner.program.ProgramLines;
import crosscheck.puzzles.Puzzle;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times a {@link CallSubject}. */
final class CallAnswerer implements Answerer {
    private final CallSubject subject;
    private final Classes classes;
    private final int limit;
    private @Nullable Caller caller;

    CallAnswerer(CallSubject subject, int limit) {
        this.subject = subject;
        this.limit = limit;
        classes = subject.traits().contains(Trait.EXITS) ? Fuel.withoutExit(subject.classes()) : subject.classes();
    }

    @Override
    public List<Reply> answer(List<Puzzle> puzzles, Duration time) {
        return List.of(answer(puzzles.get(0), board -> {}).within(time));
    }

    Reply answer(Puzzle puzzle, Consumer<Object> onBoard) {
        Notation notation = subject.notations().get(puzzle.layout().side());
        if (notation == null || !ProgramLines.supports(puzzle)) {
            return Reply.UNSUPPORTED;
        }
        if (caller == null || subject.traits().contains(Trait.ONE_PER_LOAD)) {
            caller = new Caller(classes);
        }
        if (subject.place().isPrinted()) {
            Printer.listen();
        }
        Caller.Run run = caller.new Run(puzzle, notation, onBoard);
        try {
            run.make(subject.call());
        } catch (Throwable thrown) {
            return Stacks.threw(thrown, Cost.ofSearch(run.nanos), true);
        }
        Cost cost = Cost.ofSearch(run.nanos);
        if (subject.countsUpTo() > 0) {
            return Reply.counted(run.result instanceof Number count ? count.longValue() : -1, limit, cost);
        }
        if (subject.traits().contains(Trait.RETURNS_FALSE) && Boolean.FALSE.equals(run.result)) {
            return Reply.none(cost);
        }
        return subject.place().read(run).map(cells -> cells.reply(cost)).orElseGet(() -> noBoard(run, cost));
    }

    /** No board where its answer should be means "no solution". But it must not damage the one that it was given. */
    private Reply noBoard(Caller.Run run, Cost cost) {
        return subject.place().equals(Place.BOARD)
                ? new Reply(
                        Ending.MALFORMED,
                        List.of(),
                        cost,
                        Detail.of("the board no longer has " + run.side + " rows of " + run.side + " cells"))
                : Reply.none(cost);
    }

    @Override
    public void reset() {
        caller = null;
    }

    @Override
    public Duration patience(Duration time) {
        return time;
    }
}
