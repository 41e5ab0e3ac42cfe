package crosscheck.compare.submission.entry;

import crosscheck.compare.submission.entry.Argument.Literal;
import crosscheck.compare.submission.entry.Argument.Slot;
import crosscheck.compare.submission.entry.Member.Parameter;
import crosscheck.compare.worker.Counting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The numbers that a solver may want beside the board: a place to start from, and sizes. */
final class NumberPatterns {
    private static final Pattern POSITION =
            Pattern.compile("(?i)[ijrcxyn]|row|col(umn)?|pos(ition)?|index|idx|cell|size");
    private static final Pattern SIZE =
            Pattern.compile("(?i)n|m|n2|.*(size|len|length|dim|dimension|side|width|height|rows|cols|columns|order)");
    private static final Pattern BOX = Pattern.compile("(?i).*(box|block|sub|square|sqrt|root|region).*");
    private static final Pattern SOLUTION_LIMIT = Pattern.compile("(?i)(sol.*|count_?)?limit|cap|max_?(count|sol).*");
    private static final Pattern LIMIT = Pattern.compile(SOLUTION_LIMIT + "|.*limit|cutoff|max");
    private static final List<Argument> FOR_ALL = List.of(
            Literal.ZERO, Slot.SIDE, Slot.BOX, new Literal(1), Slot.LAST_ROW, Slot.BLANKS, new Literal(2), Slot.CELLS);
    private static final List<Argument> FOR_ONE = List.of(new Literal(-1), Slot.SIDE, Slot.BOX, Literal.ZERO);

    private NumberPatterns() {}

    /** Whether its name says that it is a place to start from, the side, or a limit on the solutions. */
    static boolean isNamedAsOne(Parameter parameter) {
        return POSITION.matcher(parameter.name()).matches()
                || LIMIT.matcher(parameter.name()).matches();
    }

    /** Whether its name leaves no doubt that it limits the solutions, and not the time or the steps. */
    static boolean limitsSolutions(Parameter parameter) {
        return SOLUTION_LIMIT.matcher(parameter.name()).matches();
    }

    static Argument guess(String name) {
        if (LIMIT.matcher(name).matches()) {
            return new Literal(Counting.MOST);
        }
        return BOX.matcher(name).matches() ? Slot.BOX : SIZE.matcher(name).matches() ? Slot.SIDE : Literal.ZERO;
    }

    /** The arguments with a number for each 0: what the names suggest, and then other places to start from and other sizes. */
    static List<List<Argument>> of(List<Parameter> parameters, List<Argument> arguments) {
        IntFunction<Argument> guessed = i -> guess(parameters.get(i).name());
        List<IntFunction<Argument>> patterns = new ArrayList<>();
        for (Argument number : FOR_ALL) {
            patterns.add(i -> guessed.apply(i).equals(Literal.ZERO) ? number : guessed.apply(i));
            patterns.add(i -> number);
        }
        for (Argument number : FOR_ONE) {
            IntStream.range(0, arguments.size())
                    .forEach(changed -> patterns.add(i -> i == changed ? number : guessed.apply(i)));
        }
        return patterns.stream()
                .map(pattern -> IntStream.range(0, arguments.size())
                        .mapToObj(i -> arguments.get(i).equals(Literal.ZERO) ? pattern.apply(i) : arguments.get(i))
                        .toList())
                .distinct()
                .toList();
    }
}
