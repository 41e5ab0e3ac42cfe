package crosscheck.compare.runner.call;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.call.Argument.Simple;
import crosscheck.compare.runner.call.CallSubject.Trait;
import crosscheck.compare.runner.call.Trials.Score;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.Puzzle;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Decides whether a call that gets probes wrong shows a broken solver or only a wrong way to call it. It is the solver's
 * fault only if the method is plainly the solver, and either it got enough probes right or there is no other way to mean it.
 */
record Blame(Classes classes, CallGraph graph, Ways ways, Entries entries) {
    private static final Pattern POSITION =
            Pattern.compile("(?i)[ijrcxyn]|row|col(umn)?|pos(ition)?|index|idx|cell|size");

    /** The way in which this method may be failed, given the best of its ways on the probes. */
    Optional<CallSubject> of(Executable code, Optional<Score> best, Trials trials) {
        return best.filter(score -> Probes.convince(score.right())
                        && (entries.areNamedByUser() || isSure(score.way().call(), code)))
                .map(Score::way)
                .or(() -> onlyWay(code).filter(plain -> !hidesItsAnswer(plain, code, trials)))
                .or(() -> onlyWayOfAnObject(code, trials));
    }

    /** The one way to mean a method that takes a board and at most a place to start, and needs nothing prepared. */
    Optional<CallSubject> onlyWay(Executable code) {
        List<Parameter> parameters = List.of(code.getParameters());
        boolean isPlain = entries.isTheSolver(code)
                && code instanceof Method method
                && (Entries.returnsItsBoard(code)
                        || Set.of(void.class, boolean.class, Boolean.class).contains(method.getReturnType()))
                && parameters.stream()
                                .filter(each ->
                                        Set.of(int[][].class, char[][].class).contains(each.getType()))
                                .count()
                        == 1
                && parameters.stream()
                                .filter(each -> each.getType() == int.class
                                        && POSITION.matcher(each.getName()).matches())
                                .count()
                        == parameters.size() - 1
                && graph.maySuitNine()
                && (entries.areNamedByUser() || Entries.isLeetCodes(code) || graph.isSelfContained(code, Set.of()));
        return ways.of(code).stream()
                .limit(isPlain ? 1 : 0)
                .filter(Call::isBare)
                .map(call -> new CallSubject(
                        classes,
                        call,
                        Map.of(9, Notation.USUAL),
                        Entries.returnsItsBoard(code) ? Place.RESULT : Place.BOARD,
                        0,
                        Set.of(Trait.RETURNS_FALSE)))
                .findFirst();
    }

    /** Whether a call guesses at no number, and goes round no table that the author's own way in would have filled. */
    private boolean isSure(Call call, Executable code) {
        Set<String> written = call.fieldsWritten(code.getDeclaringClass().getClassLoader());
        return call.hasPlainNumbers() && (written.isEmpty() || graph.isSelfContained(code, written));
    }

    /** Whether it leaves the board as it was and prints digits or names a file, which may hold an answer that we cannot read. */
    private boolean hidesItsAnswer(CallSubject plain, Executable code, Trials trials) {
        Puzzle probe = Probes.of(9).get(1);
        Caller.Run run = trials.run(plain.call(), Notation.USUAL, probe).run();
        return !Entries.isLeetCodes(code)
                && Place.BOARD
                        .read(run)
                        .filter(cells -> cells.grid().equals(probe.givens()))
                        .isPresent()
                && (Printer.hasDigits() || !graph.files().isEmpty());
    }

    /** The one way to mean {@code new Sudoku(board).solve()}, if that is seen to work on the board in one of its fields. */
    private Optional<CallSubject> onlyWayOfAnObject(Executable code, Trials trials) {
        boolean isPlain = entries.isTheSolver(code)
                && code instanceof Method method
                && Set.of(void.class, boolean.class).contains(method.getReturnType())
                && graph.maySuitNine()
                && graph.isWholeOnceMade(code);
        return ways.of(code).stream()
                .filter(call -> isPlain && call.loads().isEmpty() && call.hasPlainNumbers() && call.receiver() != null)
                .filter(call -> requireNonNull(call.receiver()).loads().isEmpty()
                        && call.receiver().constructor().arguments().equals(List.of(Simple.BOARD)))
                .limit(1)
                .flatMap(call -> call.notations(code.getDeclaringClass().getClassLoader(), 9).stream()
                        .filter(notation -> notation.margin() == 0 && notation.first() == 1)
                        .flatMap(notation -> trials.workedOn(call, notation).stream()
                                .map(place -> new CallSubject(
                                        classes, call, Map.of(9, notation), place, 0, Set.of(Trait.RETURNS_FALSE)))))
                .findFirst();
    }
}
