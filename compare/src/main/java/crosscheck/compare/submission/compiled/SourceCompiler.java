package crosscheck.compare.submission.compiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.process.Libraries;
import crosscheck.puzzles.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.chocosolver.solver.Model;

/** Compiles source as LeetCode does: {@code java.util} is implied, and a file's name need not match its class. */
public final class SourceCompiler {
    /** Comments, then the package declaration if there is one. */
    private static final Pattern PACKAGE =
            Pattern.compile("\\A(?:(?:\\s++|//.*+|/\\*(?s:.*?)\\*/)*+package\\s[^;]*;)?");

    private static final Pattern CHOCO = Pattern.compile("import (static )?(org\\.chocosolver|choco|solver)\\.");

    private static final Pattern ENGINES = Pattern.compile("crosscheck\\.(handwritten|cp|compare)\\b");
    private static final ThreadLocal<Map<List<File>, StandardJavaFileManager>> OPEN =
            ThreadLocal.withInitial(HashMap::new);

    private SourceCompiler() {}

    /**
     * Compiles the files together, against these libraries and what is left {@link WithoutEngines}. It writes no file and runs none of the code.
     *
     * @throws CompileException with the compiler's messages
     */
    public static Classes compile(List<SourceFile> files, List<File> libraries) throws IOException {
        return compile(files, files.stream().map(SourceFile::text).toList(), libraries);
    }

    /** The same, with these texts in place of the files' own. */
    public static Classes compile(List<SourceFile> files, List<String> texts, List<File> libraries) throws IOException {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new BadInputException(
                    "Java source needs a JDK, and this Java has no compiler; install one, or correct JAVA_HOME");
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        List<Source> sources = IntStream.range(0, files.size())
                .mapToObj(i -> new Source(files.get(i), texts.get(i)))
                .toList();
        Map<String, byte[]> bytecode = new HashMap<>();
        StringWriter messages = new StringWriter();
        List<String> options = List.of("-g", "-parameters", "-proc:none", "-nowarn", "-implicit:none");
        JavaFileManager output = inMemory(classPath(compiler, libraries), libraries, bytecode);
        if (!compiler.getTask(messages, output, null, options, null, sources).call()) {
            String borrowing = sources.stream()
                            .anyMatch(source -> ENGINES.matcher(source.text).find())
                    ? "A solver may use crosscheck.puzzles, but not Crosscheck's own engines.\n"
                    : "";
            throw new CompileException(messages + borrowing + chocoAdvice(sources));
        }
        return new Classes(bytecode, libraries);
    }

    /** It stays open, since reading the jars again would take longer than compiling a small program. */
    private static StandardJavaFileManager classPath(JavaCompiler compiler, List<File> libraries) throws IOException {
        StandardJavaFileManager files = OPEN.get().get(libraries);
        if (files == null) {
            files = compiler.getStandardFileManager(null, null, UTF_8);
            Stream<File> ours = Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .map(File::new);
            files.setLocation(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(ours, libraries.stream()).toList());
            OPEN.get().put(libraries, files);
        }
        return files;
    }

    /** Most tutorials are for older versions, whose names are gone. */
    private static String chocoAdvice(List<Source> sources) {
        return sources.stream().anyMatch(source -> CHOCO.matcher(source.text).find())
                ? "Crosscheck has " + Libraries.nameOf(Model.class.getName())
                        + ". Code for Choco 4 or earlier may use names that are gone: Settings.init() is now SettingsBuilder.init(),"
                        + " and the factories of Choco 3 are methods of Model.\n"
                : "";
    }

    private static JavaFileManager inMemory(JavaFileManager files, List<File> libraries, Map<String, byte[]> bytecode) {
        return new ForwardingJavaFileManager<>(files) {
            /** A user who names libraries may have named our engines among them. If not, loading them fails. */
            @Override
            public Iterable<JavaFileObject> list(
                    Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
                    throws IOException {
                return libraries.isEmpty() && WithoutEngines.hides(name)
                        ? List.of()
                        : super.list(location, name, kinds, recurse);
            }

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

        Source(SourceFile file, String written) {
            super(file.file().toURI(), Kind.SOURCE);
            this.file = file;
            // The import adds no line, so line numbers stay true.
            text = PACKAGE.matcher(written).replaceFirst("$0import java.util.*; ");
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
