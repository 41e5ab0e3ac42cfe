package crosscheck.compare.runner.compiled;

import crosscheck.compare.output.Sha256;
import crosscheck.compare.runner.Stacks;
import crosscheck.puzzles.BadInputException;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Compiled classes by binary name. They can be sent to a worker, and loaded afresh any number of times. */
public final class Classes implements Serializable {
    /** Where a class file has its major version. */
    private static final int VERSION_AT = 6;

    private final TreeMap<String, byte[]> bytecode;

    Classes(Map<String, byte[]> bytecode) {
        this.bytecode = new TreeMap<>(bytecode);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(bytecode.keySet());
    }

    /** A new loader of these classes, with static state of its own. They can use Crosscheck and its libraries. */
    public ClassLoader newLoader() {
        return new ClassLoader(Stacks.USERS_LOADER, Classes.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = bytecode.get(name);
                if (code == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, code, 0, code.length);
            }
        };
    }

    /** One of them, not yet initialised. */
    public static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | SecurityException e) {
            throw new BadInputException("cannot load " + name + ": " + e.getMessage());
        }
    }

    /** Their types, from one new loader. None of their code runs. */
    public List<Class<?>> types() {
        ClassLoader loader = newLoader();
        return names().stream()
                .filter(name -> !name.endsWith("-info"))
                .<Class<?>>map(name -> load(name, loader))
                .toList();
    }

    /** Reads or changes one method's instructions, and passes them on to {@code next}. */
    public interface MethodEditor {
        MethodVisitor edit(String owner, String name, String descriptor, MethodVisitor next);
    }

    /** A copy in which every method has been through the editor. */
    public Classes edited(MethodEditor editor) {
        Classes copy = new Classes(bytecode);
        copy.bytecode.replaceAll((name, code) -> edited(code, editor));
        return copy;
    }

    static byte[] edited(byte[] code, MethodEditor editor) {
        // ASM refuses a class file from a later JDK than its own, although the instructions are the same in all.
        short version = ByteBuffer.wrap(code).getShort(VERSION_AT);
        ClassReader reader = new ClassReader(withVersion(code.clone(), (short) Opcodes.V17));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String signature, String[] thrown) {
                        return editor.edit(
                                reader.getClassName(),
                                name,
                                type,
                                super.visitMethod(access, name, type, signature, thrown));
                    }
                },
                0);
        return withVersion(writer.toByteArray(), version);
    }

    private static byte[] withVersion(byte[] code, short version) {
        return ByteBuffer.wrap(code).putShort(VERSION_AT, version).array();
    }

    /** Changes when the code does. */
    public String sha256() {
        MessageDigest digest = Sha256.newDigest();
        bytecode.values().forEach(digest::update);
        return Sha256.hex(digest);
    }
}
