package crosscheck.compare.cli;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.Fixtures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Crosscheck as users start it: the script in bin, in a process of its own. Its jar only names the tests' class path. */
final class Installed {
    private final Path folder;
    private final Map<String, String> environment = new HashMap<>(Map.of("JAVA_HOME", System.getProperty("java.home")));

    /** Installs it in a folder, which is also where it runs. These classes come before ours. */
    Installed(Path folder, Path... patches) throws IOException {
        this.folder = folder;
        environment.put("XDG_CACHE_HOME", "/dev/null");
        Files.copy(
                Fixtures.ROOT.resolve("compare/src/dist/bin/crosscheck"),
                Files.createDirectories(folder.resolve("bin")).resolve("crosscheck"),
                StandardCopyOption.REPLACE_EXISTING);
        java.util.jar.Manifest manifest = new java.util.jar.Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        main.put(
                Attributes.Name.CLASS_PATH,
                Stream.concat(
                                Arrays.stream(patches),
                                Pattern.compile(File.pathSeparator)
                                        .splitAsStream(System.getProperty("java.class.path"))
                                        .map(Path::of))
                        .map(path -> path.toUri().toString())
                        .collect(joining(" ")));
        Path jar = Files.createDirectories(folder.resolve("lib")).resolve("crosscheck.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    Installed with(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    /** Starts a shell script, in which {@code $C} starts Crosscheck. */
    Process start(String script) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().putAll(environment);
        builder.environment().merge("JAVA_OPTS", "-XX:TieredStopAtLevel=1", (given, quick) -> given + " " + quick);
        builder.environment().put("C", "sh " + folder.resolve("bin/crosscheck"));
        return builder.start();
    }

    Ran finish(Process process) throws IOException, InterruptedException {
        return new Ran(
                process.waitFor(), Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    Ran run(String script) throws IOException, InterruptedException {
        return finish(start(script));
    }
}
