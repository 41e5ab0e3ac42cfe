package crosscheck.compare.submission.source;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The languages that solvers come in and that we cannot run, by the endings of their files' names. */
public final class OtherLanguages {
    private static final Map<String, String> NAMES = Pattern.compile(", ")
            .splitAsStream(
                    "adb Ada, asm assembly, clj Clojure, cs C#, dart Dart, erl Erlang, ex Elixir, exs Elixir, f90 Fortran, fs F#, go Go,"
                            + " groovy Groovy, hs Haskell, ipynb a Jupyter notebook, jl Julia, kt Kotlin, lisp Lisp, lua Lua, m MATLAB or Objective-C, ml OCaml,"
                            + " nim Nim, pas Pascal, php PHP, pl Perl or Prolog, r R, rb Ruby, rkt Racket, rs Rust, scala Scala, scm Scheme, swift Swift,"
                            + " ts TypeScript, vb Visual Basic, zig Zig")
            .map(pair -> pair.split(" ", 2))
            .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

    private OtherLanguages() {}

    /** The language of this file, or of some file in this folder. */
    public static Optional<String> at(Path path) {
        try (Stream<Path> files = Files.walk(path)) {
            return files.filter(Files::isRegularFile)
                    .sorted()
                    .flatMap(file -> Stream.ofNullable(NAMES.get(
                            FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT))))
                    .findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
