package crosscheck.compare.validate.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.text.Words;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.exam.Fault;
import crosscheck.compare.worker.Recipe;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One submission and its result.
 *
 * @param solver absent if it could not be compiled, or has no entry point
 * @param files its source files, if it is Java
 */
public record Row(String name, Optional<Recipe> solver, List<Path> files, Result result) {
    /** The worst verdict of these rows. */
    public static Result.Verdict verdict(List<Row> rows) {
        return rows.stream()
                .map(row -> row.result().verdict())
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** The place of a fault as {@code file:line: code}, if it has one. */
    Optional<String> place(Fault fault) {
        if (fault.file().isEmpty()) {
            return Optional.empty();
        }
        List<Path> named =
                files.stream().filter(file -> file.endsWith(fault.file())).toList();
        String place = fault.file() + ":" + fault.line();
        if (named.size() != 1) {
            return Optional.of(Words.oneLine(place));
        }
        try {
            String code = new String(Files.readAllBytes(named.get(0)), UTF_8)
                    .lines()
                    .skip(Math.max(0, fault.line() - 1))
                    .findFirst()
                    .orElse("");
            return Optional.of(Words.oneLine(place + ": " + code.strip()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
