package crosscheck.compare.validate;

import crosscheck.compare.judge.Status;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.validate.hints.Hint;
import crosscheck.compare.validate.hints.HintFinder;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.session.Attempt;
import crosscheck.compare.validate.session.Fault;
import crosscheck.compare.validate.session.Sessions;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts a solver through the stages until it fails. */
final class Hunt {
    /** Added to the slowest answer's time, to tell a hang while shrinking. The full limit has the last word. */
    private static final Duration BRIEF = Duration.ofMillis(200);

    private final Sessions sessions;
    private final Duration timeout;
    private final Map<Category, List<Case>> categories;
    private final Set<Case> right = new HashSet<>();
    /** The attempts that are neither right, wrong nor merely slow. */
    private final Map<Case, Attempt> untested = new LinkedHashMap<>();

    private final List<String> slow = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final Allowance allowance;

    /** Whether it has run out of memory or been killed. Each further puzzle could then cost a process. */
    private boolean died;

    /** Uses the {@code categories} to shrink and to explain a failure. */
    Hunt(Sessions sessions, Duration timeout, Map<Category, List<Case>> categories) {
        this.sessions = sessions;
        this.timeout = timeout;
        this.categories = categories;
        allowance = new Allowance(timeout);
    }

    Result run(List<Stage> stages) throws IOException {
        Optional<Failure> failure = Optional.empty();
        for (Stage stage : stages) {
            if (failure.isEmpty() && !died) {
                failure = run(stage);
            }
        }
        untested.values().stream()
                .collect(Collectors.groupingBy(Attempt::status, TreeMap::new, Collectors.toList()))
                .forEach((status, attempts) -> doubts.add(doubt(attempts)));
        long puzzles = stages.stream()
                .flatMap(stage -> stage.cases().stream())
                .distinct()
                .count();
        return new Result((int) puzzles, right.size(), failure.stream().toList(), slow, doubts);
    }

    /** Why some attempts with one status show nothing. */
    private static String doubt(List<Attempt> attempts) {
        Attempt first = attempts.get(0);
        String puzzles = Numbers.count(attempts.size(), "puzzle");
        return switch (first.status()) {
            case UNSUPPORTED ->
                "it does not support " + puzzles + ", such as a "
                        + first.asked().puzzle().layout() + " board";
            case NOT_UNDERSTOOD ->
                "its output was not understood on " + puzzles + ": "
                        + first.reply().detail();
            default -> first.reply().detail() + ", on " + first.asked().text();
        };
    }

    private Optional<Failure> run(Stage stage) throws IOException {
        List<Case> asked = stage.cases();
        allowance.begin(stage);
        for (int next = 0; next < asked.size() && allowance.remains() && !died; ) {
            List<Attempt> attempts =
                    sessions.run(asked.subList(next, asked.size()), allowance::limit, allowance::goesOn);
            next += attempts.size();
            attempts.forEach(this::record);
            if (attempts.get(attempts.size() - 1).isWrong()) {
                Optional<Failure> failure = confirm(attempts);
                if (failure.isPresent()) {
                    return failure;
                }
            }
        }
        List<Case> missed = asked.stream()
                .filter(one -> !right.contains(one) && !untested.containsKey(one))
                .toList();
        if (!missed.isEmpty() && !died && stage.kind() != Stage.Kind.REPEAT) {
            slow.add(stage.title() + ": " + missed.size() + " of " + asked.size() + " not answered in time, from "
                    + missed.get(0).text());
        }
        return Optional.empty();
    }

    private void record(Attempt attempt) {
        if (attempt.isRight()) {
            right.add(attempt.asked());

        } else if (!attempt.isWrong() && attempt.status() != Status.TIMEOUT) {
            untested.put(attempt.asked(), attempt);
            died |= attempt.reply().ending().isDeath();
        }
    }

    /** A wrong answer is proof by itself. So is a death, which the worker has seen twice. A hang must happen again. */
    private Optional<Failure> confirm(List<Attempt> attempts) throws IOException {
        Fault fault = attempts.get(attempts.size() - 1).fault().orElseThrow();
        long usualNanos = fault.isHang()
                ? allowance.slowestSmallNanos()
                : attempts.stream().mapToLong(Attempt::nanos).max().orElse(0);
        Duration brief = Collections.min(List.of(timeout, BRIEF.plusNanos(3 * usualNanos)));
        Optional<Failure> failure = new Shrinker(sessions, timeout, brief, fault.isHang())
                .reproduce(attempts, Category.smallAndUnique(categories));
        if (failure.isEmpty() && fault.isHang()) {
            return Optional.empty();
        }
        return Optional.of(
                explained(failure.orElseGet(() -> Failure.of(attempts, Shrinker.RUNS_OF_A_RARE_FAULT)), brief));
    }

    private Failure explained(Failure failure, Duration limit) throws IOException {
        HintFinder diagnosis = new HintFinder(sessions, categories, limit);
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
            sessions.close();
            List<Attempt> attempts = sessions.run(reproducer.sequence(), timeout);
            for (int run = 1; run < reproducer.runs() && attempts.stream().allMatch(Attempt::isRight); run++) {
                attempts = sessions.run(reproducer.sequence(), timeout);
            }
            Attempt last = attempts.get(attempts.size() - 1);
            if (last.isWrong()) {
                failures.add(explained(Failure.of(attempts, reproducer.runs()), timeout.dividedBy(4)));
            } else if (last.isRight()) {
                passed++;
            } else {
                doubts.add(
                        last.status() == Status.TIMEOUT
                                ? "it did not answer " + last.asked().text()
                                : doubt(List.of(last)));
            }
        }
        return new Result(reproducers.size(), passed, failures, slow, doubts);
    }
}
