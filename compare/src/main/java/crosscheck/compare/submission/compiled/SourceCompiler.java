package crosscheck.compare.submission.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.process.Libraries;
import crosscheck.puzzles.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.chocosolver.solver.Model;

/** Compiles source as LeetCode does: {@code java.util} is implied, and a file's name need not match its class. */
public final class SourceCompiler {
    /** Comments, then the package declaration if there is one. */
    private static final Pattern PACKAGE =
            Pattern.compile("\\A(?:(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+package\\s[^;]*;)?");

    private static final Pattern CHOCO = Pattern.compile("import (static )?(org\\.chocosolver|choco|solver)\\.");

    private SourceCompiler() {}

    /**
     * Compiles the files together, against Crosscheck and its libraries. It writes no file and runs none of the code.
     *
     * @throws CompileException with the compiler's messages
     */
    public static Classes compile(List<SourceFile> files) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInputException(
                    "Java source needs a JDK, and this Java has no compiler; install one, or correct JAVA_HOME");
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<Source> sources = files.stream().map(Source::new).toList();
        Map<String, byte[]> bytecode = new HashMap<>();
        StringWriter messages = new StringWriter();
        List<String> options = List.of(
                "-g",
                "-parameters",
                "-proc:none",
                "-nowarn",
                "-implicit:none",
                "-cp",
                System.getProperty("java.class.path"));
        try (JavaFileManager output = inMemory(compiler.getStandardFileManager(null, null, UTF_8), bytecode)) {
            if (!compiler.getTask(messages, output, null, options, null, sources)
                    .call()) {
                throw new CompileException(messages + chocoAdvice(sources));
            }
        }
        return new Classes(bytecode);
    }

    /** Most tutorials are for older versions, whose names are gone. */
    private static String chocoAdvice(List<Source> sources) {
        return sources.stream().anyMatch(source -> CHOCO.matcher(source.text).find())
                ? "Crosscheck has " + Libraries.nameOf(Model.class.getName())
                        + ". Code for Choco 4 or earlier may use names that are gone: Settings.init() is now SettingsBuilder.init(),"
                        + " and the factories of Choco 3 are methods of Model.\n"
                : "";
    }

    private static JavaFileManager inMemory(JavaFileManager files, Map<String, byte[]> bytecode) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                bytecode.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
    }

    private static final class Source extends SimpleJavaFileObject {
        private final SourceFile file;
        private final String text;

        Source(SourceFile file) {
            super(file.file().toURI(), Kind.SOURCE);
            this.file = file;
            // The import adds no line, so line numbers stay true.
            text = PACKAGE.matcher(file.text()).replaceFirst("$0import java.util.*; ");
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }

        @Override
        public String getName() {
            return file.name();
        }
    }
}
