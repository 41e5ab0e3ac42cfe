package crosscheck.handwritten.learn;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.handwritten.MrvSolver;
import crosscheck.handwritten.propagate.PropagateSolver;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Rule;
import crosscheck.puzzles.Solver;
import crosscheck.puzzles.clue.Linear;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.format.ReadOptions;
import crosscheck.puzzles.generate.DrawnClues;
import crosscheck.puzzles.generate.Generator;
import crosscheck.puzzles.generate.PuzzleKind;
import crosscheck.puzzles.generate.Suite;
import crosscheck.puzzles.implied.DigitSets;
import crosscheck.puzzles.implied.Implied;
import crosscheck.puzzles.implied.Peers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is derived, before the search and during it, is true of the solutions. */
class LearningSearchTest {
    private final Solver plain = new MrvSolver();

    /** A puzzle of the suite with a few givens less, so that it has several solutions. */
    private static Puzzle loosened(Suite suite, int number) {
        PuzzleReader reader = PuzzleReader.open(suite.open(), "suite", ReadOptions.DEFAULT);
        Puzzle puzzle = Stream.generate(reader::next)
                .skip(number)
                .findFirst()
                .orElseThrow()
                .orThrow()
                .puzzle();
        long[] candidates = puzzle.candidates();
        IntStream.range(0, candidates.length)
                .filter(cell -> puzzle.givens().digit(cell) != 0)
                .limit(2)
                .forEach(cell -> candidates[cell] = Digits.upTo(puzzle.layout().side()));
        return Puzzle.ofCandidates(puzzle.layout(), candidates);
    }

    /** A guess that has been turned for good is taken as a fact, so a clause need not hold in solutions already reported. */
    @ParameterizedTest
    @EnumSource(names = {"HARD", "KILLER", "THERMO", "ARROW", "ANTI_KNIGHT", "FUTOSHIKI"})
    void eachLearnedClauseHoldsInEverySolutionThatIsStillToCome(Suite suite) {
        AtomicInteger checked = new AtomicInteger();
        for (int number = 0; number < 4; number++) {
            Puzzle puzzle = loosened(suite, number);
            Formula formula = new Formula(puzzle.layout(), puzzle.candidates());
            Map<Grid, byte[]> toCome = new HashMap<>();
            LearningSearch listing = new LearningSearch(formula, 100, 700);
            listing.run(300, Deadline.NEVER, grid -> toCome.put(grid, listing.trail.values.clone()));
            assertThat(toCome).hasSize((int) new PropagateSolver().count(puzzle, 300));
            assertThat(toCome.keySet())
                    .allMatch(grid -> Checker.check(puzzle, grid).isEmpty());

            LearningSearch search = new LearningSearch(formula, 1, 5);
            search.onLearned = clause -> {
                checked.addAndGet(toCome.size());
                assertThat(toCome.values().stream().allMatch(values -> Arrays.stream(clause.toArray())
                                .anyMatch(literal -> values[literal] > 0)))
                        .isTrue();
            };
            search.run(300, Deadline.NEVER, toCome::remove);
        }
        assertThat(checked).hasPositiveValue();
    }

    @Test
    void eachImpliedSumAndDigitSetHoldsInEverySolution() {
        SplittableRandom random = new SplittableRandom(1);
        Set<Boolean> plainness = new HashSet<>();
        for (int i = 0; i < 40; i++) {
            PuzzleKind kind = PuzzleKind.of(
                    6,
                    Optional.empty(),
                    Set.of(),
                    List.of(PuzzleKind.Houses.values()).get(i % 3),
                    Set.of(DrawnClues.KILLER));
            Layout caged = new Generator(plain, i).next(kind).layout();
            Layout layout = caged.withClues(
                    caged.clues().stream().filter(cage -> random.nextInt(8) > 0).toList());
            Peers peers = new Peers(layout);
            List<Rule> rules = Implied.SETS.rules(layout);
            rules.stream().filter(Rule.Sum.class::isInstance).forEach(sum -> plainness.add(((Rule.Sum) sum).isPlain()));
            plain.prepare(Puzzle.empty(layout)).run(50, Deadline.NEVER, grid -> {
                for (Rule rule : rules) {
                    long held = grid.digits(rule.cells()).stream()
                            .mapToLong(Digits::of)
                            .reduce(0, (a, b) -> a | b);
                    assertThat(rule.accepts(grid)).as(rule.label()).isTrue();
                    DigitSets.of(rule, peers, 6)
                            .ifPresent(sets -> assertThat(sets.sets()).contains(held));
                }
            });
        }
        assertThat(plainness).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void aSumTooLargeForClausesIsExplainedByItsFilter() {
        Puzzle classic = loosened(Suite.HARD, 0);
        Clue heavy = new Linear(
                List.of(0, 10, 20, 30, 40, 50, 60, 70, 80),
                List.of(9, -8, 7, -6, 5, -4, 3, -2, 1),
                Linear.Relation.AT_LEAST,
                25);
        Puzzle puzzle = Puzzle.of(classic.layout().plus(List.of(heavy)), classic.givens());
        assertThat(new Formula(puzzle.layout(), puzzle.candidates()).filtered).hasSize(1);
        assertThat(new LearnSolver(1, 2).count(puzzle, 100_000))
                .isEqualTo(plain.count(puzzle, 100_000))
                .isBetween(1L, plain.count(classic, 100_000) - 1);
    }
}
