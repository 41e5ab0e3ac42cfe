package crosscheck.compare.runner.call;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.output.Words;
import crosscheck.compare.runner.call.Argument.Simple;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to hand a solver a board.
 *
 * @param receiver the object whose method is called; absent for a static method or a constructor
 * @param loads what is done first to the static state of its class
 * @param typed whether the board is put on standard input
 * @param files where it is then put too, in the scratch folder: those that the code names
 */
record Call(Argument.@Nullable Instance receiver, List<Step> loads, Step solve, boolean typed, List<String> files)
        implements Serializable {
    Call(Argument.@Nullable Instance receiver, List<Step> loads, Step solve) {
        this(receiver, loads, solve, false, List.of());
    }

    private Stream<Step> steps() {
        return Stream.of(
                        Stream.ofNullable(receiver)
                                .flatMap(made -> Stream.concat(Stream.of(made.constructor()), made.loads().stream())),
                        loads.stream(),
                        Stream.of(solve))
                .flatMap(steps -> steps);
    }

    /** The notations to try; none if it hands over no board. */
    List<Notation> notations(ClassLoader loader, int side) {
        Optional<BoardType> type = typed
                ? BoardType.of(String.class)
                : steps().flatMap(step -> step.boardTypes(loader)).findFirst();
        return type.map(board -> board.notations(side)).orElse(List.of());
    }

    /** Whether each number that it passes is one that a parameter's name can be trusted to ask for. */
    boolean hasPlainNumbers() {
        return steps().flatMap(Step::withInner)
                .flatMap(step -> step.arguments().stream())
                .noneMatch(Set.<Argument>of(
                        Simple.ONE,
                        Simple.TWO,
                        Simple.MINUS_ONE,
                        Simple.LAST_ROW,
                        Simple.CELLS,
                        Simple.BLANKS,
                        Simple.NULL,
                        Simple.TRUE,
                        Simple.FALSE)::contains);
    }

    /** Whether the board is simply an argument of the method, or of the constructor of its object. */
    boolean handsOverDirectly() {
        return solve.arguments().contains(Simple.BOARD)
                || (receiver != null && receiver.constructor().arguments().contains(Simple.BOARD));
    }

    /** The names of the fields that it writes to itself. */
    Set<String> fieldsWritten(ClassLoader loader) {
        return steps().flatMap(Step::withInner)
                .map(step -> step.member(loader))
                .filter(Field.class::isInstance)
                .map(Member::getName)
                .collect(Collectors.toSet());
    }

    /** Whether it is the method alone, on an object made without arguments. */
    boolean isBare() {
        return !typed && loads.isEmpty() && (receiver == null || isEmpty(receiver));
    }

    /** Whether it is made from nothing, but for the object around an inner class. */
    private static boolean isEmpty(Argument argument) {
        return argument instanceof Argument.Instance made
                && made.loads().isEmpty()
                && made.constructor().arguments().stream().allMatch(Call::isEmpty);
    }

    String text(ClassLoader loader, int side) {
        String before = loads.stream()
                .map(load -> load.owner() + "." + load.text(loader, side) + ", then ")
                .collect(joining());
        String call = solve.text(loader, side)
                + (!typed
                        ? ""
                        : " with the board " + (files.isEmpty() ? "on standard input" : "in " + Words.listed(files)));
        if (receiver != null && !isBare()) {
            return before + Step.text(receiver, Object.class, loader, side) + ", then " + call;
        }
        return before
                + (solve.member(loader) instanceof Method
                        ? (receiver == null ? solve : receiver.constructor()).owner() + "."
                        : "")
                + call;
    }
}
