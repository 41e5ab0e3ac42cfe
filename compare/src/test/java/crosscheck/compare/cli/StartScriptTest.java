package crosscheck.compare.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.Fixtures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The script in bin, around a jar with a small program. */
class StartScriptTest {
    @TempDir
    private Path folder;

    /** Stands in for the real program, whose jar is built after the tests have run. */
    static final class Program {
        public static void main(String[] args) {
            System.out.println("ran");
        }

        private Program() {}
    }

    @BeforeEach
    void install() throws IOException {
        Files.createDirectories(folder.resolve("program/lib"));
        Files.copy(
                Fixtures.ROOT.resolve("compare/src/dist/bin/crosscheck"),
                Files.createDirectories(folder.resolve("program/bin")).resolve("crosscheck"));
        build("first");
    }

    @Test
    void theArchiveIsRemadeWhenItIsCutShortOrTheProgramIsRebuilt() throws Exception {
        Path cache = folder.resolve("my cache");
        assertThat(run(cache)).isEqualTo("shared objects file");
        try (Stream<Path> files = Files.list(cache.resolve("crosscheck"))) {
            Path archive = files.findFirst().orElseThrow();
            Files.write(archive, Arrays.copyOf(Files.readAllBytes(archive), 100_000));
        }
        assertThat(run(cache)).isEqualTo("shared objects file");
        build("second");
        assertThat(run(cache)).isEqualTo("shared objects file");
    }

    @Test
    void itRunsQuietlyWhereNoArchiveCanBeKept() throws Exception {
        assertThat(run(Files.createFile(folder.resolve("not a folder")))).endsWith("crosscheck.jar");
    }

    private void build(String version) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Program.class.getName());
        manifest.getMainAttributes().put(Attributes.Name.IMPLEMENTATION_VERSION, version);
        String name = Program.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream jar = new JarOutputStream(
                        Files.newOutputStream(folder.resolve("program/lib/crosscheck.jar")), manifest);
                InputStream code = Program.class.getResourceAsStream("/" + name)) {
            jar.putNextEntry(new JarEntry(name));
            code.transferTo(jar);
        }
    }

    /** Where the program's class came from. It must have printed its own line and nothing else. */
    private String run(Path cache) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "program/bin/crosscheck", "solve")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("XDG_CACHE_HOME", cache.toString());
        builder.environment().put("JAVA_OPTS", "-Xlog:class+load:file=loaded.log");
        Process process = builder.start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEqualTo("ran\n");
        assertThat(process.waitFor()).isZero();
        return Files.readAllLines(folder.resolve("loaded.log")).stream()
                .filter(line -> line.contains(Program.class.getName() + " source: "))
                .map(line -> line.replaceFirst(".* source: ", ""))
                .findFirst()
                .orElseThrow();
    }
}
