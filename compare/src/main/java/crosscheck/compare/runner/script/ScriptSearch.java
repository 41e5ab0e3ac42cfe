package crosscheck.compare.runner.script;

import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.output.Sha256;
import crosscheck.compare.runner.Answerer;
import crosscheck.compare.runner.Job;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.Subject;
import crosscheck.compare.runner.Terms;
import crosscheck.compare.runner.Untested;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Puzzle;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOSupplier;

/**
 * Finds how to call a {@link Script}, by trying each way that its driver lists on the {@link Probes}.
 *
 * <p>A way that solves them all is right. One that does not is used, and so will fail, only as far as its function is
 * trusted to be the solver: 2 for LeetCode's signature, 1 for a name that says so where nothing else calls it, else 0.
 */
public final class ScriptSearch {
    private static final Duration LIMIT = Duration.ofSeconds(60);
    private static final Duration TO_LOAD = Duration.ofSeconds(10);
    private static final Duration PER_PROBE = Duration.ofSeconds(2);
    private static final int MOST_WAYS = 100;
    private static final int LEETCODE = 2;

    private static final String ADVICE = """
            If a function takes just a board, as nine lists of nine numbers with 0 for a blank, --entry NAME has it tested
            as it is. Otherwise add such a function that calls your solver, or make it a program for --exec.
            """;

    /** It is {@code bare} if the function gets the board alone, and uses no table that may need filling first. */
    private record Way(int number, String function, int trust, boolean bare, String text, boolean afresh) {
        Way loadedAfresh() {
            return new Way(number, function, trust, bare, text + "; loaded afresh for each puzzle", true);
        }
    }

    /** How a way did. It is {@code telling} if it put wrong digits on the board, and so has understood the board. */
    private record Score(Way way, int right, boolean telling, Reply first) {}

    private record Search(Script script, String named) implements Job<Serializable> {
        @Override
        public Serializable run() {
            return new ScriptSearch(script, named).search();
        }
    }

    private final Script script;
    private final String named;

    /** Ways that hang use up the time. A solver is not blamed while some ways are left untried. */
    private final Deadline deadline = Deadline.after(LIMIT.dividedBy(3));

    private ScriptSearch(Script script, String named) {
        this.script = script;
        this.named = named;
    }

    /**
     * The solver in this file.
     *
     * @param partners the files to link with C++ that is not whole by itself
     * @param named its function, if the user has named it, or else empty text
     * @throws Untested if no way to call it fits
     */
    public static Subject find(Path file, IOSupplier<List<Path>> partners, Language language, String named)
            throws IOException {
        language.requireTool();
        byte[] executable = language == Language.CPP ? CppBuild.executable(file, partners) : new byte[0];
        Script script = new Script(
                language,
                file.toAbsolutePath().normalize().toString(),
                Sha256.of(file),
                executable,
                "list",
                "",
                List.of(),
                false);
        Serializable found;
        try {
            found = Worker.performAlone(new Search(script, named.replaceFirst(".*[.:]", "")), LIMIT);
        } catch (Worker.Failed failed) {
            throw new Untested("it did not load: " + failed.reply().detail().message(), ADVICE);
        }
        if (found instanceof RuntimeException refusal) {
            throw refusal;
        }
        return (Script) found;
    }

    private Serializable search() {
        List<Way> ways;
        try {
            ways = ways();
        } catch (CompileException | Untested e) {
            return e;
        }
        Optional<Score> nearest = Optional.empty();
        boolean hasFailed = false;
        for (List<Way> ofOne : ways.stream()
                .collect(Collectors.groupingBy(Way::function, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            if (hasFailed && ofOne.get(0).trust() == 0) {
                // A helper that works does not make up for the solver that calls it.
                break;
            }
            List<Score> scores = new ArrayList<>();
            for (int side : ofOne.get(0).trust() == 0 ? List.of(9) : List.of(9, 16)) {
                for (Way way : ofOne) {
                    if (deadline.hasPassed() && !scores.isEmpty()) {
                        break;
                    }
                    Score score = score(way, side);
                    if (score.right() == Probes.of(side).size()) {
                        return withItsSides(way, side);
                    }
                    scores.addAll(side == 9 ? List.of(score) : List.of());
                }
                if (scores.stream().anyMatch(score -> score.right() > 0)
                        || ofOne.get(0).trust() == LEETCODE) {
                    break;
                }
            }
            Score best = orAfresh(
                    Collections.max(scores, Comparator.comparing(Score::right).thenComparing(Score::telling)));
            if (best.right() == Probes.of(9).size()) {
                return withItsSides(best.way(), 9);
            }
            int trust = best.way().trust();
            if (trust == LEETCODE
                    || (trust > 0
                            && !deadline.hasPassed()
                            && (Probes.convince(best.right())
                                    || best.telling()
                                    || (best.way().bare() && !named.isEmpty())))) {
                return called(best.way(), List.of(9));
            }
            nearest = nearest.or(() -> Optional.of(best));
            hasFailed |= trust > 0;
            if (deadline.hasPassed()) {
                break;
            }
        }
        return new Untested(
                "no way to call it fits; "
                        + nearest.map(ScriptSearch::miss).orElse("we found no function that takes a board"),
                ADVICE);
    }

    private static String miss(Score score) {
        String detail = score.first().detail().toString();
        return "the nearest miss is " + score.way().text() + ": "
                + (score.right() > 0
                        ? "it solved only some easy puzzles, and may be a helper"
                        : detail.isEmpty() ? "no solution was in its result or its board" : detail);
    }

    private List<Way> ways() {
        List<String> lines = script.program()
                .output(TO_LOAD)
                .orElseThrow(
                        () -> new Untested(
                                "its top-level code did not finish in " + TO_LOAD.toSeconds() + " seconds",
                                "Move what the file does as it loads, such as a demonstration, into a function named main that it does not call.\n"));
        List<Way> ways = new ArrayList<>();
        for (int number = 0; number < lines.size(); number++) {
            String[] fields = lines.get(number).split("\t", 4);
            int trust = Integer.parseInt(fields[1]);
            if (named.isEmpty() || ("." + fields[0]).endsWith("." + named)) {
                ways.add(new Way(
                        number,
                        fields[0],
                        named.isEmpty() ? trust : Math.max(1, trust),
                        fields[2].equals("1"),
                        fields[3],
                        false));
            }
        }
        return ways.subList(0, Math.min(ways.size(), MOST_WAYS));
    }

    /** Only LeetCode's form promises to solve one puzzle after another. Any other may do better with a process for each. */
    private Score orAfresh(Score score) {
        if (score.right() == 0 || score.way().trust() == LEETCODE) {
            return score;
        }
        Score afresh = score(score.way().loadedAfresh(), 9);
        return afresh.right() > score.right() ? afresh : score;
    }

    private Script called(Way way, List<Integer> sides) {
        return script.calledAs(way.number(), way.text(), sides, way.afresh());
    }

    /** A way that is right on one side, with every other on which it solves all the probes. */
    private Script withItsSides(Way way, int known) {
        return called(
                way,
                Probes.SIDES.stream()
                        .filter(side -> side == known
                                || score(way, side).right() == Probes.of(side).size())
                        .toList());
    }

    private Score score(Way way, int side) {
        Answerer answerer = called(way, List.of(side)).open(new Terms(1, PER_PROBE, side, false));
        List<Reply> replies = new ArrayList<>();
        int right = 0;
        boolean telling = false;
        for (Puzzle probe : Probes.of(side)) {
            Reply reply = answerer.answer(List.of(probe), PER_PROBE).get(0);
            replies.add(reply);
            right += reply.solves(probe) ? 1 : 0;
            telling |= !reply.solves(probe)
                    && way.bare()
                    && reply.grids().stream().anyMatch(grid -> !grid.equals(probe.givens()));
            if (reply.ending() == Ending.OUT_OF_TIME
                    || (side != 9 && right < replies.size())
                    || (replies.size() == 4 && right == 0)) {
                break;
            }
        }
        answerer.reset();
        return new Score(way, right, telling, replies.get(0));
    }
}
