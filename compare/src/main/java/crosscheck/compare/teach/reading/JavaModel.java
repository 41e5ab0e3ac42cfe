package crosscheck.compare.teach.reading;

import crosscheck.compare.submission.compiled.Classes;
import crosscheck.puzzles.BadInputException;
import java.util.Optional;

/** Compiled classes, of which one has a {@link PostMethod}. */
public record JavaModel(Classes classes) implements ModelSubject {
    /** What a model in Java looks like, for messages. */
    public static final String SIGNATURE = "void post(Model model, IntVar[][] cells)";

    /** The one model among the classes, if they have any. None of their code runs. */
    public static Optional<JavaModel> among(Classes classes) {
        int count = PostMethod.among(classes).size();
        if (count > 1) {
            throw new BadInputException("a model is one class with the method " + SIGNATURE
                    + ", or the same with a CpModel, but this source has " + count);
        }
        return Optional.of(new JavaModel(classes)).filter(any -> count == 1);
    }

    @Override
    public StudentModel model() {
        return PostMethod.among(classes).get(0).model();
    }

    @Override
    public String name() {
        return PostMethod.among(classes).get(0).toString();
    }

    /** Whether it is written for Choco, and not for CP-SAT. */
    public boolean isChoco() {
        return PostMethod.among(classes).get(0).isChoco();
    }

    @Override
    public String definition() {
        return (isChoco() ? "Choco" : "CP-SAT") + " model " + classes.definition();
    }
}
