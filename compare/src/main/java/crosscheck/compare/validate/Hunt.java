package crosscheck.compare.validate;

import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Status;
import crosscheck.compare.output.Numbers;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.validate.hints.Hint;
import crosscheck.compare.validate.hints.HintFinder;
import crosscheck.compare.validate.puzzles.Case;
import crosscheck.compare.validate.puzzles.Category;
import crosscheck.compare.validate.session.Attempt;
import crosscheck.compare.validate.session.Fault;
import crosscheck.compare.validate.session.Sessions;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a solver through the stages until it fails. */
final class Hunt {
    /** Added to the slowest answer's time, to tell a hang while shrinking. The full limit has the last word. */
    private static final Duration BRIEF = Duration.ofMillis(200);

    /** A solver is quick if it has answered this many new puzzles, in this share of the timeout each. */
    private static final int QUICK_PUZZLES = 100;

    private static final int QUICK_SHARE = 4000;

    private final Sessions sessions;
    private final Duration timeout;
    private final Map<Category, List<Case>> categories;
    private final Set<Case> right = new HashSet<>();
    /** The attempts that are neither right, wrong nor merely slow. */
    private final Map<Case, Attempt> untested = new LinkedHashMap<>();

    private final List<String> slow = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final Allowance allowance;

    /** The bundled and new puzzles that it was cut off on. */
    private final List<Attempt> cutOff = new ArrayList<>();

    private final LongSummaryStatistics freshNanos = new LongSummaryStatistics();

    /** Whether no pass is possible any more, and each further puzzle would only cost time. */
    private boolean givenUp;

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
            if (failure.isEmpty() && !givenUp) {
                failure = run(stage);
            }
        }
        if (failure.isEmpty() && !cutOff.isEmpty() && isQuick()) {
            // For such a solver, a puzzle that takes thousands of times as long is not merely slow.
            failure =
                    run(new Stage(Stage.Kind.ORDINARY, "", List.of(cutOff.get(0).asked())));
        }
        untested.values().stream()
                .collect(Collectors.groupingBy(Attempt::status, TreeMap::new, Collectors.toList()))
                .forEach((status, attempts) -> doubts.add(doubt(attempts)));
        long puzzles = Stream.concat(
                        stages.stream()
                                .filter(stage -> stage.kind() != Stage.Kind.FRESH)
                                .flatMap(stage -> stage.cases().stream()),
                        right.stream())
                .distinct()
                .count();
        return new Result((int) puzzles, right.size(), failure.stream().toList(), slow, doubts);
    }

    private boolean isQuick() {
        return freshNanos.getCount() >= QUICK_PUZZLES && freshNanos.getAverage() * QUICK_SHARE < timeout.toNanos();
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
                "its output was not understood: " + first.reply().detail();
            case TIMEOUT -> {
                Detail place = first.reply().detail();
                yield "it may be stuck: it gave no answer in the whole timeout to "
                        + first.asked().text()
                        + (place.file().isEmpty() ? "" : ", and sat at " + place.file() + ":" + place.line());
            }
            default -> first.reply().detail() + ", on " + first.asked().text();
        };
    }

    private Optional<Failure> run(Stage stage) throws IOException {
        List<Case> asked = stage.cases();
        allowance.begin(stage);
        for (int next = 0; next < asked.size() && allowance.remains() && !givenUp; ) {
            List<Attempt> attempts =
                    sessions.run(asked.subList(next, asked.size()), allowance::limit, allowance::goesOn);
            next += attempts.size();
            attempts.forEach(attempt -> record(attempt, stage.kind()));
            Attempt last = attempts.get(attempts.size() - 1);
            Optional<Failure> failure = last.isWrong()
                    ? confirm(attempts)
                    : last.status() == Status.TIMEOUT && stage.kind() != Stage.Kind.FRESH
                            ? stuck(last.asked())
                            : Optional.empty();
            if (failure.isPresent()) {
                return failure;
            }
        }
        if (!givenUp && stage.kind() != Stage.Kind.REPEAT && stage.kind() != Stage.Kind.FRESH) {
            List<Case> missed = asked.stream()
                    .filter(one -> !right.contains(one) && !untested.containsKey(one))
                    .toList();
            missed.stream()
                    .findFirst()
                    .ifPresent(first -> slow.add(stage.title() + ": " + missed.size() + " of " + asked.size()
                            + " not reached or not finished, from " + first.text()));
        }
        return Optional.empty();
    }

    private void record(Attempt attempt, Stage.Kind kind) {
        Detail detail = attempt.reply().detail();
        if (attempt.status() == Status.UNSUPPORTED && !detail.message().isEmpty()) {
            throw new Untested(
                    "it needs something that it is not given here: " + detail,
                    "A solver runs in an empty folder, with no display and no input. Move the search to code that needs none of these.\n");
        }
        if (attempt.isRight()) {
            right.add(attempt.asked());
            if (kind == Stage.Kind.FRESH) {
                freshNanos.accept(attempt.nanos());
            }
        } else if (attempt.status() == Status.TIMEOUT && kind != Stage.Kind.ORDINARY) {
            // An almost empty board can keep any backtracker busy, and so can a user's own puzzle.
            if (kind != Stage.Kind.OWN && attempt.asked().isUnique()) {
                cutOff.add(attempt);
            }
        } else if (!attempt.isWrong()) {
            untested.put(attempt.asked(), attempt);
            givenUp |= attempt.status() != Status.UNSUPPORTED || kind == Stage.Kind.FRESH;
        }
    }

    /** The failure of a solver that can be shown to loop for ever on this puzzle, with as many blanks filled as keep it so. */
    private Optional<Failure> stuck(Case asked) throws IOException {
        Optional<Fault> fault = sessions.stuckOn(asked, timeout);
        Case kept = asked;
        Deadline deadline = Deadline.after(timeout.dividedBy(2));
        for (Iterator<Integer> cells = asked.blanks().iterator();
                fault.isPresent() && cells.hasNext() && !deadline.hasPassed(); ) {
            Case filled = kept.filling(List.of(cells.next()));
            Optional<Fault> still = sessions.stuckOn(filled, timeout);
            kept = still.isPresent() ? filled : kept;
            fault = still.isPresent() ? still : fault;
        }
        Reproducer reproducer = new Reproducer(List.of(kept), 1);
        untested.keySet().removeAll(fault.isPresent() ? Set.of(asked) : Set.of());
        return fault.map(shown -> new Failure(reproducer, shown, Optional.empty()));
    }

    /** A wrong answer is proof by itself. So is a death, which the worker has seen again. A hang must happen again too. */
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
        if (!categories.containsKey(Category.ORDINARY)) {
            // The mistakes are known on 9x9 only.
            return failure;
        }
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
                Optional<Failure> stuck = last.status() == Status.TIMEOUT ? stuck(last.asked()) : Optional.empty();
                stuck.ifPresentOrElse(failures::add, () -> doubts.add(doubt(List.of(last))));
            }
        }
        return new Result(reproducers.size(), passed, failures, slow, doubts);
    }
}
