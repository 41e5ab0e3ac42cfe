package crosscheck.compare.validate;

import crosscheck.compare.validate.exam.Fault;
import crosscheck.compare.validate.exam.Mark;
import crosscheck.compare.validate.hint.Hint;
import java.util.List;
import java.util.Optional;

/** A fault, how to see it again, and the likely mistake if the solver's behaviour shows one. */
public record Failure(Reproducer reproducer, Fault fault, Optional<Hint> hint) {
    /** The failure in the last of these marks, with no hint yet. */
    static Failure of(List<Mark> marks, int runs) {
        return new Failure(
                new Reproducer(marks.stream().map(Mark::asked).toList(), runs),
                marks.get(marks.size() - 1).fault().orElseThrow(),
                Optional.empty());
    }
}
