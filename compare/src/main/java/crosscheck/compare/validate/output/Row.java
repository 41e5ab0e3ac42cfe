package crosscheck.compare.validate.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Verdict;
import crosscheck.compare.output.Words;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.marking.Mark;
import crosscheck.compare.validate.Result;
import crosscheck.compare.validate.session.Fault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/**
 * One submission and its result.
 *
 * @param solver absent if it is untested: it did not compile, or no way to call it fits
 * @param files its source files
 */
public record Row(String name, Optional<Subject> solver, List<Path> files, Result result, Narrative narrative)
        implements Mark {
    @Override
    public Verdict verdict() {
        return result.verdict();
    }

    @Override
    public String finding() {
        return Narrative.finding(result) + Narrative.entry(this);
    }

    @Override
    public String story() {
        return narrative.of(this);
    }

    /** The word for a verdict of this command. */
    static String word(Verdict verdict) {
        return verdict.word("pass", "fail");
    }

    @Override
    public String word() {
        return solver.isEmpty() ? "untested" : word(result.verdict());
    }

    /** The place of a fault as {@code file:line: code}, if it has one. */
    Optional<String> place(Fault fault) {
        Detail at = fault.reply().detail();
        if (at.file().isEmpty()) {
            return Optional.empty();
        }
        List<Path> named =
                files.stream().filter(file -> file.endsWith(at.file())).toList();
        String place = at.file() + ":" + at.line();
        if (named.size() != 1) {
            return Optional.of(Words.oneLine(place));
        }
        String code = new String(Uncheck.get(() -> Files.readAllBytes(named.get(0))), UTF_8)
                .lines()
                .skip(Math.max(0, at.line() - 1))
                .findFirst()
                .orElse("");
        return Optional.of(Words.oneLine(place + ": " + code.strip()));
    }
}
