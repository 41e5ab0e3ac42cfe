package crosscheck.compare.worker;

/** A user's source does not compile. The message is the compiler's own output, of several lines. */
public final class CompileException extends RuntimeException {
    public CompileException(String compilerOutput) {
        super(compilerOutput);
    }
}
