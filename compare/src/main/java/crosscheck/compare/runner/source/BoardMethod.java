package crosscheck.compare.runner.source;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Stacks;
import crosscheck.puzzles.Puzzle;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Times a user's method that fills in a board. As on LeetCode, each puzzle gets a new instance. */
public final class BoardMethod implements Answerer {
    private final Classes classes;
    private final EntryPoint entry;
    private @Nullable Loaded loaded;

    private record Loaded(Class<?> type, Method method) {}

    public BoardMethod(Classes classes, EntryPoint entry) {
        this.classes = classes;
        this.entry = entry;
    }

    @Override
    public List<Reply> answer(List<Puzzle> puzzles, Duration limit) {
        Puzzle puzzle = puzzles.get(0);
        return List.of(
                puzzle.layout().equals(Board.LAYOUT) && !puzzle.hasPencilmarks()
                        ? call(Board.of(entry.form(), puzzle.givens())).within(limit)
                        : Reply.UNSUPPORTED);
    }

    /** Its answer is the board that it returns, or else the one that it was given. False or null means "none". */
    public Reply call(Board board) {
        if (loaded == null) {
            ClassLoader loader = classes.newLoader();
            loaded = new Loaded(entry.type(loader), entry.method(loader));
            loaded.method().setAccessible(true);
        }
        Method method = loaded.method();
        long start = System.nanoTime();
        try {
            Object solver = Modifier.isStatic(method.getModifiers()) ? null : Submission.instance(loaded.type());
            Object result = method.invoke(solver, (Object) board.rows());
            Cost cost = Cost.ofSearch(System.nanoTime() - start);
            if (method.getReturnType() == board.rows().getClass()) {
                return result == null ? Reply.none(cost) : new Board((Object[]) result).reply(cost);
            }
            return Boolean.FALSE.equals(result) ? Reply.none(cost) : board.reply(cost);
        } catch (Throwable thrown) {
            return Stacks.threw(thrown, Cost.ofSearch(System.nanoTime() - start), true);
        }
    }

    @Override
    public void reset() {
        loaded = null;
    }

    @Override
    public Duration patience(Duration limit) {
        return limit;
    }
}
