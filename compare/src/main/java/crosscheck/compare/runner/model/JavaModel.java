package crosscheck.compare.runner.model;

import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.BadInputException;
import java.util.List;

/** Compiled classes, of which one has a {@link PostMethod}. */
public record JavaModel(Classes classes) implements ModelSubject {
    /** What a model in Java looks like, for messages. */
    public static final String SIGNATURE = "void post(Model model, IntVar[][] cells)";

    /** Whether one of the classes has such a method. None of their code runs. */
    public static boolean isAmong(Classes classes) {
        return !PostMethod.among(classes).isEmpty();
    }

    /** The one model among the classes. */
    public static JavaModel of(Classes classes) {
        List<PostMethod> methods = PostMethod.among(classes);
        if (methods.size() != 1) {
            throw new BadInputException("a model is one class with the method " + SIGNATURE
                    + ", or the same with a CpModel, but this source has " + methods.size());
        }
        return new JavaModel(classes);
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
        return (isChoco() ? "Choco" : "CP-SAT") + " model " + classes.sha256();
    }
}
