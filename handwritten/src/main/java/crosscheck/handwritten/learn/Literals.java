package crosscheck.handwritten.learn;

/** A literal is twice its variable if it says that the variable is true, and one more if it says false. */
final class Literals {
    private Literals() {}

    static int of(int variable) {
        return 2 * variable;
    }

    static int not(int literal) {
        return literal ^ 1;
    }

    static int variable(int literal) {
        return literal >> 1;
    }

    static boolean isPositive(int literal) {
        return (literal & 1) == 0;
    }
}
