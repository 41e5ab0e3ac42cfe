package crosscheck.compare.runner.call;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds each jump backwards, which is how a loop takes another turn. */
abstract class LoopVisitor extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    LoopVisitor(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    /** Writes instructions before such a jump. */
    abstract void beforeTurn();

    @Override
    public void visitLabel(Label label) {
        passed.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (passed.contains(target)) {
            beforeTurn();
        }
        super.visitJumpInsn(opcode, target);
    }
}
