package crosscheck.compare.runner.source;

import crosscheck.compare.output.Sha256;
import crosscheck.compare.runner.Stacks;
import crosscheck.puzzles.BadInputException;
import java.io.Serializable;
import java.security.MessageDigest;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Compiled classes by binary name. They can be sent to a worker, and loaded afresh any number of times. */
public final class Classes implements Serializable {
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
    static Class<?> load(String name, ClassLoader loader) {
        try {
            return Class.forName(name, false, loader);
        } catch (ClassNotFoundException | SecurityException e) {
            throw new BadInputException("cannot load " + name + ": " + e.getMessage());
        }
    }

    /** A copy with each class's bytes changed. */
    public Classes rewritten(UnaryOperator<byte[]> change) {
        Classes copy = new Classes(bytecode);
        copy.bytecode.replaceAll((name, code) -> change.apply(code));
        return copy;
    }

    /** Changes when the code does. */
    public String sha256() {
        MessageDigest digest = Sha256.newDigest();
        bytecode.values().forEach(digest::update);
        return Sha256.hex(digest);
    }
}
