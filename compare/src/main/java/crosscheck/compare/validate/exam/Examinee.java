package crosscheck.compare.validate.exam;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.process.ChildJvm;
import crosscheck.compare.process.ChildJvm.Died;
import crosscheck.compare.process.ChildJvm.Folder;
import crosscheck.compare.submission.Board;
import crosscheck.compare.submission.Submission;
import crosscheck.compare.validate.exam.JavaSitting.Attempt;
import crosscheck.compare.validate.suite.Case;
import crosscheck.compare.worker.ProgramSitting;
import crosscheck.compare.worker.Recipe;
import crosscheck.compare.worker.Wire;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user's solver, seen from the main process. Whatever it does, every question gets a mark. */
public final class Examinee implements AutoCloseable {
    private static final List<String> JVM_OPTIONS =
            List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow");
    /** The child keeps the solver to its limit. This much more is for a child that has itself seized up. */
    private static final Duration GRACE = Duration.ofSeconds(30);

    private final Recipe recipe;
    private final int solutionLimit;
    private @Nullable ChildJvm child;

    /** Asks a {@link Submission} or a {@link Recipe.Program} for this many solutions of each puzzle. */
    public Examinee(Recipe recipe, int solutionLimit) {
        this.recipe = recipe;
        this.solutionLimit = solutionLimit;
    }

    public Recipe recipe() {
        return recipe;
    }

    /** Whether the puzzle can be put to it at all. A {@link Solver} speaks for itself, when it is asked. */
    public boolean canBeAsked(Puzzle puzzle) {
        if (recipe instanceof Recipe.Program) {
            return ProgramSitting.supports(puzzle);
        }
        return !recipe.solvesOnly() || (puzzle.layout().equals(Board.LAYOUT) && !puzzle.hasPencilmarks());
    }

    /** A sitting that ends at the first answer that is not right, with one limit for each. */
    public List<Mark> sit(List<Case> cases, Duration limit) throws IOException {
        return sit(cases, () -> limit, Mark::isRight);
    }

    /** A sitting that goes on for as long as the marks are wanted and the solver is fit to continue. */
    public List<Mark> sit(List<Case> cases, Supplier<Duration> limits, Predicate<Mark> goOn) throws IOException {
        ChildJvm jvm = begin(cases.stream().map(Case::puzzle).toList());
        List<Mark> marks = new ArrayList<>();
        for (Case asked : cases) {
            Mark mark = ask(jvm, asked, limits.get());
            marks.add(mark);
            if (!goOn.test(mark) || child == null) {
                break;
            }
        }
        return marks;
    }

    private Mark ask(ChildJvm jvm, Case asked, Duration limit) {
        Reply reply;
        Notes notes = Notes.NONE;
        try {
            Attempt attempt = jvm.exchange(patience(limit), link -> {
                link.sendObject(new Request.Next(limit));
                return new Attempt(Wire.decodeReplies(link.receive()).get(0), link.receiveObject(Notes.class));
            });
            reply = attempt.reply();
            notes = attempt.notes();
            if (reply.ending() == Ending.OUT_OF_TIME) {
                close();
            }
        } catch (Died died) {
            child = null;
            reply = died.hung() ? Reply.outOfTime(limit) : Reply.failed(Ending.CRASHED, "its process " + died.how());
        }
        return Mark.of(asked, reply, notes, recipe, solutionLimit);
    }

    /** What a board method writes while it works on this puzzle. Other solvers show nothing. */
    public Sighting observe(Case asked, Duration limit) throws IOException {
        if (!(recipe instanceof Submission && recipe.solvesOnly())) {
            return Sighting.NOTHING;
        }
        try {
            return begin(List.of(asked.puzzle(), Puzzle.of(Board.LAYOUT, asked.solution())))
                    .exchange(patience(limit), link -> {
                        link.sendObject(new Request.Observe(limit));
                        return link.receiveObject(Sighting.class);
                    });
        } catch (Died died) {
            child = null;
            return Sighting.NOTHING;
        }
    }

    private ChildJvm begin(List<Puzzle> puzzles) throws IOException {
        while (true) {
            boolean isNew = child == null;
            // A program's command may name files by relative paths.
            ChildJvm jvm = child != null
                    ? child
                    : new ChildJvm(
                            ExamMain.class,
                            JVM_OPTIONS,
                            recipe instanceof Recipe.Program ? Folder.CURRENT : Folder.SCRATCH);
            child = jvm;
            try {
                if (jvm.exchange(GRACE, link -> {
                    if (isNew) {
                        link.sendObject(recipe);
                        link.sendObject(solutionLimit);
                    }
                    link.sendObject(new Request.Begin());
                    link.send(Wire.encodePuzzles(puzzles));
                    return link.receiveObject(Boolean.class);
                })) {
                    return jvm;
                }
            } catch (Died died) {
                if (isNew) {
                    throw new IOException("cannot start a worker: its JVM " + died.how(), died);
                }
            }
            close();
        }
    }

    private static Duration patience(Duration limit) {
        return limit.multipliedBy(4).plus(GRACE);
    }

    /** Ends its process. The next sitting, if there is one, gets a new process. */
    @Override
    public void close() {
        if (child != null) {
            child.close();
            child = null;
        }
    }
}
