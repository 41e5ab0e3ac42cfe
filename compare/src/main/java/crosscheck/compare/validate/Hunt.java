package crosscheck.compare.validate;

import crosscheck.compare.text.Numbers;
import crosscheck.compare.validate.exam.Examinee;
import crosscheck.compare.validate.exam.Fault;
import crosscheck.compare.validate.exam.Mark;
import crosscheck.compare.validate.hint.Diagnosis;
import crosscheck.compare.validate.hint.Hint;
import crosscheck.compare.validate.suite.Case;
import crosscheck.compare.validate.suite.Family;
import crosscheck.compare.worker.Recipe;
import crosscheck.puzzles.BadInputException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Puts a solver through the stages until it fails. */
final class Hunt {
    /** Added to the slowest answer's time, to tell a hang while shrinking. The full limit has the last word. */
    private static final Duration BRIEF = Duration.ofMillis(200);

    private final Examinee examinee;
    private final Duration timeout;
    private final Map<Family, List<Case>> families;
    private final Set<Case> right = new HashSet<>();
    private final Set<Case> unsupported = new HashSet<>();
    private final List<String> slow = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final Allowance allowance;

    /** Uses the {@code families} to shrink and to explain a failure. */
    Hunt(Examinee examinee, Duration timeout, Map<Family, List<Case>> families) {
        this.examinee = examinee;
        this.timeout = timeout;
        this.families = families;
        allowance = new Allowance(timeout);
    }

    Result run(List<Stage> stages) throws IOException {
        Optional<Failure> failure = Optional.empty();
        for (Stage stage : stages) {
            if (failure.isEmpty()) {
                failure = run(stage);
            }
        }
        if (!unsupported.isEmpty()) {
            doubts.add("it does not support " + Numbers.count(unsupported.size(), "puzzle") + ", such as a "
                    + unsupported.iterator().next().puzzle().layout() + " board");
        }
        long puzzles = stages.stream()
                .flatMap(stage -> stage.cases().stream())
                .distinct()
                .count();
        return new Result((int) puzzles, right.size(), failure.stream().toList(), slow, doubts);
    }

    private Optional<Failure> run(Stage stage) throws IOException {
        List<Case> asked = stage.cases().stream()
                .filter(one -> examinee.canBeAsked(one.puzzle()))
                .toList();
        stage.cases().stream().filter(one -> !examinee.canBeAsked(one.puzzle())).forEach(unsupported::add);
        allowance.begin(stage);
        for (int next = 0; next < asked.size() && allowance.remains(); ) {
            List<Mark> marks = examinee.sit(asked.subList(next, asked.size()), allowance::limit, allowance::goesOn);
            next += marks.size();
            marks.forEach(this::record);
            if (marks.get(marks.size() - 1).isWrong()) {
                Optional<Failure> failure = confirm(marks);
                if (failure.isPresent()) {
                    return failure;
                }
            }
        }
        List<Case> missed = asked.stream()
                .filter(one -> !right.contains(one) && !unsupported.contains(one))
                .toList();
        if (!missed.isEmpty() && stage.kind() != Stage.Kind.REPEAT) {
            slow.add(stage.title() + ": " + missed.size() + " of " + asked.size() + " not answered in time, from "
                    + missed.get(0).text());
        }
        return Optional.empty();
    }

    private void record(Mark mark) {
        if (mark.isRight()) {
            right.add(mark.asked());

        } else if (mark.grade() == Mark.Grade.UNSUPPORTED) {
            unsupported.add(mark.asked());
        }
    }

    /** A wrong answer is proof by itself. A hang or a death might be the machine's doing, so it must happen again. */
    private Optional<Failure> confirm(List<Mark> marks) throws IOException {
        Fault fault = marks.get(marks.size() - 1).fault().orElseThrow();
        if (examinee.recipe() instanceof Recipe.Program
                && fault.message().matches("it exited with status 12[67]\\b.*")) {
            throw new BadInputException("the shell cannot run the command: " + fault.message());
        }
        long usualNanos = fault.isHang()
                ? allowance.slowestSmallNanos()
                : marks.stream().mapToLong(Mark::nanos).max().orElse(0);
        Duration brief = Collections.min(List.of(timeout, BRIEF.plusNanos(3 * usualNanos)));
        Optional<Failure> failure = new Shrinker(examinee, timeout, brief, fault.isHang())
                .reproduce(marks, Family.smallAndUnique(families));
        if (failure.isEmpty() && (fault.isHang() || fault.isDeath())) {
            if (fault.isDeath()) {
                doubts.add("once, and not when asked again, " + fault.message());
            }
            return Optional.empty();
        }
        return Optional.of(explained(failure.orElseGet(() -> Failure.of(marks, Shrinker.RUNS_OF_A_RARE_FAULT)), brief));
    }

    private Failure explained(Failure failure, Duration limit) throws IOException {
        Diagnosis diagnosis = new Diagnosis(examinee, families, limit);
        Reproducer reproducer = failure.reproducer();
        Optional<Hint> hint = reproducer.before().isEmpty()
                ? diagnosis.ofOnePuzzle(reproducer.last(), failure.fault())
                : reproducer.runs() == 1 ? diagnosis.ofSequence(reproducer.last()) : Optional.empty();
        return new Failure(reproducer, failure.fault(), hint);
    }

    /** Asks just these reproducers, as they are. */
    Result replay(List<Reproducer> reproducers) throws IOException {
        List<Failure> failures = new ArrayList<>();
        int passed = 0;
        for (Reproducer reproducer : reproducers) {
            if (!reproducer.sequence().stream().allMatch(one -> examinee.canBeAsked(one.puzzle()))) {
                doubts.add("it does not support " + reproducer.last().text());
                continue;
            }
            examinee.close();
            List<Mark> marks = examinee.sit(reproducer.sequence(), timeout);
            for (int run = 1; run < reproducer.runs() && marks.stream().allMatch(Mark::isRight); run++) {
                marks = examinee.sit(reproducer.sequence(), timeout);
            }
            Mark last = marks.get(marks.size() - 1);
            if (last.isWrong()) {
                failures.add(explained(Failure.of(marks, reproducer.runs()), timeout.dividedBy(4)));
            } else if (last.isRight()) {
                passed++;
            } else {
                doubts.add("it did not answer " + last.asked().text());
            }
        }
        return new Result(reproducers.size(), passed, failures, slow, doubts);
    }
}
