package crosscheck.compare.runner.call;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A user's Java, and the way that was found to call it. As on LeetCode, each puzzle gets new objects.
 *
 * @param notations for each side that it can take
 * @param countsUpTo 0, unless its result is a number of solutions
 * @param traits what it needs besides
 */
public record CallSubject(
        Classes classes, Call call, Map<Integer, Notation> notations, Place place, int countsUpTo, Set<Trait> traits)
        implements Subject {
    enum Trait {
        /** It says "no solution" by returning false. */
        RETURNS_FALSE,
        /** It ends with {@code System.exit}, which is taken for a return. */
        EXITS,
        /** It was written for one puzzle per run, so its classes are loaded afresh for each. */
        ONE_PER_LOAD
    }

    CallSubject with(Classes other) {
        return new CallSubject(other, call, notations, place, countsUpTo, traits);
    }

    /** Answers one 9x9 puzzle with classes that have been edited to watch it. {@code onBoard} can read the board that it is given. */
    public void watch(Classes.MethodEditor editor, Grid givens, BiConsumer<Object, Supplier<Grid>> onBoard) {
        with(classes.edited(editor))
                .answer(
                        givens,
                        board -> onBoard.accept(board, () -> Cells.of(board, 9, requireNonNull(notations.get(9)))
                                .map(Cells::grid)
                                .orElse(givens)));
    }

    void answer(Grid givens, Consumer<Object> onBoard) {
        Puzzle puzzle = Puzzle.of(Layout.classic((int) Math.sqrt(givens.cellCount())), givens);
        new CallAnswerer(this, 1).answer(puzzle, onBoard);
    }

    /** Whether its answer is in the board that it is given. */
    public boolean fillsInPlace() {
        return place.equals(Place.BOARD)
                && notations.containsKey(9)
                && requireNonNull(notations.get(9)).margin() == 0;
    }

    /** The method, if it takes just a {@code char[][]} or an {@code int[][]} as LeetCode writes them, and fills or returns it. */
    public Optional<Method> simpleMethod(ClassLoader loader) {
        return call.isBare()
                        && countsUpTo == 0
                        && Notation.USUAL.equals(notations.get(9))
                        && call.solve().member(loader) instanceof Method method
                        && method.getParameterCount() == 1
                        && Set.of(int[][].class, char[][].class).contains(method.getParameterTypes()[0])
                        && (call.receiver() == null
                                || call.receiver().constructor().arguments().isEmpty())
                        && place.equals(
                                method.getReturnType() == method.getParameterTypes()[0] ? Place.RESULT : Place.BOARD)
                        && !traits.contains(Trait.EXITS)
                ? Optional.of(method)
                : Optional.empty();
    }

    /** The class whose object, or whose static method, is called. */
    public String className() {
        return (call.receiver() == null ? call.solve() : call.receiver().constructor()).owner();
    }

    @Override
    public Answerer open(Terms terms) {
        return new CallAnswerer(this, terms.solutions());
    }

    @Override
    public int side() {
        return Probes.SIDES.stream().filter(notations::containsKey).findFirst().orElseThrow();
    }

    @Override
    public String entry() {
        List<String> parts = new ArrayList<>(List.of(call.text(classes.newLoader(), side())));
        parts.addAll(requireNonNull(notations.get(side())).remarks());
        place.remark().ifPresent(parts::add);
        if (countsUpTo > 0) {
            parts.add("as a counter, up to " + countsUpTo);
        }
        if (traits.contains(Trait.ONE_PER_LOAD)) {
            parts.add("loaded afresh for each puzzle");
        }
        if (side() != 9) {
            parts.add("on " + side() + "x" + side());
        }
        return String.join("; ", parts);
    }

    @Override
    public String definition() {
        return entry() + " sha256:" + classes.sha256();
    }

    @Override
    public boolean solvesOnly() {
        return true;
    }

    @Override
    public boolean needsScratch() {
        return true;
    }
}
