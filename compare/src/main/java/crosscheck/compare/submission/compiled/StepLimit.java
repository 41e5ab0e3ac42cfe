package crosscheck.compare.submission.compiled;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Keeps a user's Java from hanging or ending its worker. While ways to call it are tried, each call and each turn of a
 * loop is a step, so what is found does not depend on the clock.
 */
public final class StepLimit {
    private static final long STEPS = 20_000_000;
    private static long left;

    /** Thrown into the user's code when it has taken all its steps. */
    @SuppressWarnings("ExtendsError") // Users' code catches exceptions.
    public static final class Reached extends Error {
        public Reached() {
            super(null, null, false, false);
        }
    }

    /** Thrown in place of an exit. */
    @SuppressWarnings("ExtendsError")
    static final class Exit extends Error {}

    private StepLimit() {}

    static void renew() {
        left = STEPS;
    }

    public static void step() {
        if (--left < 0) {
            throw new Reached();
        }
    }

    @SuppressWarnings("DoNotCallSuggester") // Edited classes call it.
    public static void exit(int status) {
        throw new Exit();
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    static void replaceExits(InsnList code) {
        for (AbstractInsnNode each : code.toArray()) {
            if (each instanceof MethodInsnNode call
                    && (call.owner + "." + call.name).matches("java/lang/(System|Runtime)\\.(exit|halt)")) {
                boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
                code.set(call, Classes.hook(StepLimit.class, "exit", isStatic ? "(I)V" : "(Ljava/lang/Runtime;I)V"));
            }
        }
    }

    /** Has each call and each turn of a loop end the code if its thread is interrupted. */
    public static void obeyInterrupts(InsnList code) {
        atEachStep(code, "obeyInterrupt");
    }

    public static void obeyInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Reached();
        }
    }

    static void countSteps(InsnList code) {
        atEachStep(code, "step");
    }

    private static void atEachStep(InsnList code, String hook) {
        Classes.turns(code).forEach(turn -> code.insertBefore(turn, Classes.hook(StepLimit.class, hook, "()V")));
        code.insert(Classes.hook(StepLimit.class, hook, "()V"));
    }
}
