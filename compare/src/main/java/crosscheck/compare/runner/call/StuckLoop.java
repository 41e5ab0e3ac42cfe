package crosscheck.compare.runner.call;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Stacks;
import crosscheck.compare.runner.compiled.Classes;
import crosscheck.puzzles.Grid;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;

/**
 * Shows that a solver is stuck. A loop that takes a whole turn without changing anything, while no other thread is
 * there to change it, will take the same turn for ever.
 */
public final class StuckLoop {
    private static final String SELF = StuckLoop.class.getName().replace('.', '/');
    private static final long FUEL = 20_000_000;

    /** The methods of the JDK that change nothing, and give the same for the same. Any other call counts as a change. */
    private static final Pattern IDLE = Pattern.compile(
            "java/lang/Thread\\.(onSpinWait|yield|sleep)|java/lang/Math\\.(?!random).*|java/lang/(Integer|Long|Character|Boolean)\\..*"
                    + "|java/(lang/String|util/(\\w*(List|Set|Map|Deque|Queue)|Stack))\\.(isEmpty|size|length|charAt|contains|get|peek)");

    private static int lastLoop;
    private static int idleTurns;
    private static Detail found = Detail.NONE;

    /** Runs the solver on one puzzle. It returns the loop's place, or {@link Detail#NONE} if it shows nothing. */
    @SuppressWarnings("ArrayRecordComponent") // It is sent once, and never compared.
    public record Search(CallSubject subject, byte[] givens) implements Job<Detail> {
        @Override
        public Detail run() {
            found = Detail.NONE;
            Fuel.fill(FUEL);
            subject.with(Fuel.metered(watched(subject.classes()))).answer(Grid.of(givens), board -> {});
            return found;
        }
    }

    private StuckLoop() {}

    public static void change() {
        idleTurns = 0;
    }

    public static void turn(int loop) {
        idleTurns = loop == lastLoop ? idleTurns + 1 : 0;
        lastLoop = loop;
        if (idleTurns > 2 && Thread.activeCount() == 1) {
            found = Stacks.at("it is stuck in a loop that changes nothing", new Throwable().getStackTrace());
            throw new Fuel.Empty();
        }
    }

    private static Classes watched(Classes classes) {
        AtomicInteger loops = new AtomicInteger();
        return classes.edited((owner, name, descriptor, next) -> new LoopVisitor(next) {
            @Override
            void beforeTurn() {
                mv.visitLdcInsn(loops.incrementAndGet());
                mv.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, "turn", "(I)V", false);
            }

            private void changes(boolean does) {
                if (does) {
                    mv.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, "change", "()V", false);
                }
            }

            @Override
            public void visitInsn(int opcode) {
                changes(opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
                super.visitInsn(opcode);
            }

            @Override
            public void visitVarInsn(int opcode, int variable) {
                changes(opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE);
                super.visitVarInsn(opcode, variable);
            }

            @Override
            public void visitIincInsn(int variable, int increment) {
                changes(increment != 0);
                super.visitIincInsn(variable, increment);
            }

            @Override
            public void visitFieldInsn(int opcode, String type, String field, String signature) {
                changes(opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC);
                super.visitFieldInsn(opcode, type, field, signature);
            }

            @Override
            public void visitMethodInsn(int opcode, String type, String method, String signature, boolean isInterface) {
                changes(!IDLE.matcher(type + "." + method).matches());
                super.visitMethodInsn(opcode, type, method, signature, isInterface);
            }
        });
    }
}
