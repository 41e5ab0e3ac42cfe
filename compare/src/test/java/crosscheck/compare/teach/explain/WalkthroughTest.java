package crosscheck.compare.teach.explain;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.engines.RandomClues;
import crosscheck.compare.teach.explain.Step.Kind;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.SearchListener.Inference;
import crosscheck.puzzles.format.Alphabet;
import crosscheck.puzzles.format.Entry;
import crosscheck.puzzles.format.Origin;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.Generator;
import crosscheck.puzzles.generate.Suite;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The steps are a true account of what each engine with candidates did. */
@ParameterizedClass
@EnumSource(names = {"MRV", "PROPAGATE", "CHOCO", "CHOCO_FC", "CHOCO_BC", "CHOCO_AC", "CHOCO_DUAL"})
class WalkthroughTest {
    private final Engine engine;

    WalkthroughTest(Engine engine) {
        this.engine = engine;
    }

    private static Entry.Valid first(Suite suite) throws IOException {
        try (PuzzleReader reader = PuzzleReader.open(suite.open(), suite.toString(), ReadOptions.DEFAULT)) {
            return (Entry.Valid) reader.next();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HARD", "JIGSAW", "ANTI_KING", "KILLER", "SIDE_16"})
    void replayingTheStepsIsSoundAndEndsAtTheSolution(Suite suite) throws IOException {
        Entry.Valid entry = first(suite);
        replay(entry, Engine.AUTO.create().solve(entry.puzzle()).orElseThrow());
    }

    @Test
    void theStepsAreSoundWithEveryKindOfClue() {
        SplittableRandom random = new SplittableRandom(1);
        for (String type : RandomClues.types()) {
            Layout layout = Stream.generate(() -> RandomClues.layout(type, random))
                    .filter(drawn -> Engine.PROPAGATE.create().count(Puzzle.empty(drawn), 1) > 0)
                    .findFirst()
                    .orElseThrow();
            Puzzle puzzle = new Generator(Engine.PROPAGATE.create(), 1).next(layout);
            replay(
                    new Entry.Valid(
                            new Origin(type, 1, ""), puzzle, Alphabet.standard(layout.side()), Optional.empty()),
                    Engine.AUTO.create().solve(puzzle).orElseThrow());
        }
    }

    private void replay(Entry.Valid entry, Grid solution) {
        Walkthrough walkthrough = Walkthrough.of(entry, engine, 4000);
        long[] candidates = entry.puzzle().candidates();
        Deque<long[]> saved = new ArrayDeque<>();
        for (Step step : walkthrough.steps()) {
            boolean onTrack = allows(candidates, solution);
            candidates = apply(step, candidates, saved);
            if (onTrack && step.kind() != Kind.PLACE) {
                assertThat(allows(candidates, solution) && step.kind() != Kind.DEAD_END)
                        .as(step.text())
                        .isTrue();
            }
        }
        if (!walkthrough.cut()) {
            assertThat(candidates)
                    .isEqualTo(Puzzle.of(entry.puzzle().layout(), solution).candidates());
        }
    }

    private static boolean allows(long[] candidates, Grid solution) {
        return IntStream.range(0, candidates.length)
                .allMatch(cell -> Digits.contains(candidates[cell], solution.digit(cell)));
    }

    private static long[] apply(Step step, long[] candidates, Deque<long[]> saved) {
        int cell = step.cell();
        long digit = Digits.of(step.digit());
        switch (step.kind()) {
            case PLACE -> {
                saved.push(candidates.clone());
                assertThat(candidates[cell] & digit).isNotZero();
                candidates[cell] = digit;
            }
            case RULE_OUT -> candidates[cell] ^= digit;
            case ERASE -> candidates = saved.pop();
            case RESTART -> {
                candidates = saved.getLast();
                saved.clear();
            }
            default -> {}
        }
        if (!step.marked().isEmpty()) {
            assertThat(Long.bitCount(HallSets.digits(step.marked(), candidates)))
                    .as(step.text())
                    .isEqualTo(step.marked().size() - (step.kind() == Kind.DEAD_END ? 1 : 0));
        }
        for (Step.Removal removal : step.removals()) {
            if (!step.marked().isEmpty()) {
                assertThat(step.marked()).doesNotContain(removal.cell());
                assertThat(removal.digits() & ~HallSets.digits(step.marked(), candidates))
                        .isZero();
            }
            assertThat(removal.digits() & ~candidates[removal.cell()])
                    .as(step.text())
                    .isZero();
            if (removal.inference() != Inference.LOCKED) {
                assertThat(removal.cause().cells()).contains(removal.cell());
            }
            if (removal.inference() == Inference.TAKEN) {
                assertThat(removal.cause().cells()).contains(cell);
                assertThat(candidates[cell]).isEqualTo(removal.digits());
            }
            candidates[removal.cell()] &= ~removal.digits();
        }
        return candidates;
    }

    @Test
    void watchingDoesNotChangeTheSearch() {
        // Every engine meets a dead end here.
        Puzzle puzzle =
                PuzzleReader.parse(".......9..8..7.5.4.....63....3...9..7....1...4...5..6.2....7..9.1..6..47..6..8...");
        Entry.Valid entry = new Entry.Valid(new Origin("test", 1, ""), puzzle, Alphabet.standard(9), Optional.empty());
        Outcome unwatched = engine.create().prepare(entry.puzzle()).run(1, Deadline.NEVER, Search.DISCARD);
        assertThat(Walkthrough.of(entry, engine, 1_000_000).steps().stream()
                        .filter(step -> step.kind() == Kind.DEAD_END)
                        .count())
                .isPositive()
                .isEqualTo(unwatched.deadEnds());
    }
}
