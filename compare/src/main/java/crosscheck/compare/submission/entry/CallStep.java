package crosscheck.compare.submission.entry;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.submission.entry.Argument.Literal;
import crosscheck.compare.submission.entry.Argument.Slot;
import crosscheck.compare.worker.Subject;
import crosscheck.puzzles.Grid;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One call of a function or a constructor, or one write to a variable.
 *
 * @param on the class of the object, made by an earlier step, that it applies to; or empty text
 * @param cell where the member is that of a cell, which of the cells within that object; or else -1
 */
public record CallStep(Member member, String on, int cell, List<Argument> arguments) implements Serializable {
    static final String PUZZLE_FILE = Subject.OUR_FILES + "puzzle.txt";

    CallStep(Member member, String on, List<Argument> arguments) {
        this(member, on, -1, arguments);
    }

    /** The type in which it takes the board, if it does. */
    Optional<ValueType> boardType() {
        return IntStream.range(0, arguments.size())
                .mapToObj(i ->
                        boardType(arguments.get(i), member.parameters().get(i).type()))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<ValueType> boardType(Argument argument, ValueType type) {
        if (argument == Slot.DIGIT) {
            return Optional.of(type == ValueType.CHARACTER ? ValueType.CHARACTER_ROWS : ValueType.NUMBER_ROWS);
        }
        return argument == Slot.FILE || argument == Slot.INPUT
                ? Optional.of(ValueType.TEXT)
                : Optional.of(type).filter(any -> argument == Slot.BOARD);
    }

    /** The steps that it stands for on this puzzle: itself, or one for each given. A cell's field is set for blanks too. */
    Stream<CallStep> on(Grid givens, BoardNotation notation) {
        if (!arguments.contains(Slot.DIGIT)) {
            return Stream.of(at(-1, givens, notation));
        }
        return IntStream.range(0, givens.cellCount())
                .filter(each -> givens.digit(each) != 0 || member.isVariable())
                .mapToObj(each -> at(each, givens, notation));
    }

    private CallStep at(int place, Grid givens, BoardNotation notation) {
        List<Argument> values = arguments.stream()
                .map(argument -> argument instanceof Slot slot ? value(slot, place, givens, notation) : argument)
                .toList();
        return new CallStep(member, on, arguments.size() == 1 ? place : -1, values);
    }

    private static Argument value(Slot slot, int place, Grid givens, BoardNotation notation) {
        int side = notation.side();
        return switch (slot) {
            case BOARD, ROOM -> slot;
            case FILE -> new Literal(PUZZLE_FILE);
            case INPUT -> new Literal("");
            case SIDE -> new Literal(side);
            case BOX -> new Literal((int) Math.sqrt(side));
            case LAST_ROW -> new Literal(side - 1);
            case CELLS -> new Literal(side * side);
            case BLANKS ->
                new Literal((int) IntStream.range(0, side * side)
                        .filter(each -> givens.digit(each) == 0)
                        .count());
            case ROW -> new Literal(place / side + notation.margin());
            case COLUMN -> new Literal(place % side + notation.margin());
            case DIGIT -> new Literal(notation.cell(givens.digit(place)));
        };
    }

    /** Text such as {@code solve(int[][], 0, 0)}. */
    String text(BoardNotation notation) {
        String list = IntStream.range(0, arguments.size())
                .mapToObj(i -> text(arguments.get(i), member.parameters().get(i).text(), notation))
                .collect(joining(", "));
        String name = on.isEmpty() && !member.owner().isEmpty() ? member.owner() + "." + member.name() : member.name();
        return member.isVariable()
                ? name + " = " + list
                : (member.kind() == Member.Kind.CONSTRUCTOR ? "new " + member.owner() : name) + "(" + list + ")";
    }

    private static String text(Argument argument, String type, BoardNotation notation) {
        if (argument instanceof Slot slot) {
            return switch (slot) {
                case BOARD -> type.isEmpty() ? notation.shapeInWords() : type;
                case ROOM, INPUT -> type.isEmpty() ? "[]" : type;
                case SIDE, BOX, LAST_ROW, CELLS -> text(value(slot, 0, Grid.of(new byte[0]), notation), type, notation);
                case FILE, BLANKS, ROW, COLUMN, DIGIT -> argument.toString().toLowerCase(Locale.ROOT);
            };
        }
        return argument instanceof Literal literal
                ? String.valueOf(literal.value())
                : ((Argument.Made) argument).type();
    }
}
