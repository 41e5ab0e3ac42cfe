package crosscheck.compare.runner.call;

import crosscheck.compare.runner.compiled.Classes;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Keeps a wrong way of calling from hanging or ending its worker. Each call and each turn of a loop burns fuel, so what
 * is found does not depend on the clock.
 */
public final class Fuel {
    private static final String SELF = Fuel.class.getName().replace('.', '/');
    private static long left = Long.MAX_VALUE;

    /** Thrown into the user's code when the fuel is gone. */
    @SuppressWarnings("ExtendsError") // Users' code catches exceptions.
    static final class Empty extends Error {
        Empty() {
            super("it ran on without end", null, false, false);
        }
    }

    /** Thrown in place of {@code System.exit}. */
    @SuppressWarnings("ExtendsError")
    static final class Exit extends Error {}

    private Fuel() {}

    /** Sets what is left, and returns what was. */
    static long fill(long amount) {
        long before = left;
        left = amount;
        return before;
    }

    public static void burn() {
        if (--left < 0) {
            throw new Empty();
        }
    }

    @SuppressWarnings("DoNotCallSuggester") // Edited classes call it.
    public static void exit(int status) {
        throw new Exit();
    }

    /** The classes, with {@link #exit} in place of {@code System.exit}. */
    static Classes withoutExit(Classes classes) {
        return classes.edited((owner, name, descriptor, next) -> new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitMethodInsn(int opcode, String type, String method, String signature, boolean isInterface) {
                boolean exits = type.equals("java/lang/System") && method.equals("exit");
                super.visitMethodInsn(opcode, exits ? SELF : type, method, signature, isInterface);
            }
        });
    }

    /** The classes, burning fuel. */
    static Classes metered(Classes classes) {
        return classes.edited((owner, name, descriptor, next) -> new LoopVisitor(next) {
            @Override
            public void visitCode() {
                super.visitCode();
                beforeTurn();
            }

            @Override
            void beforeTurn() {
                mv.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, "burn", "()V", false);
            }
        });
    }
}
