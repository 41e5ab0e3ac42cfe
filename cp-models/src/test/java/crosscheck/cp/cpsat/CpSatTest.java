package crosscheck.cp.cpsat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Solver;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which CP-SAT invites a wrong answer or an abort. */
class CpSatTest {
    private static final Puzzle EMPTY = Puzzle.empty(Layout.classic(4));

    static Stream<Function<List<String>, Solver>> engines() {
        return Stream.of(CpSatSolver::new, CpSatBooleanSolver::new, CpSatTunedSolver::new);
    }

    @ParameterizedTest
    @MethodSource("engines")
    void everyEngineObeysTheUsersParameters(Function<List<String>, Solver> engine) {
        assertThat(engine.apply(List.of("max_time_in_seconds=0"))
                        .prepare(EMPTY)
                        .run(1, Deadline.NEVER, Search.DISCARD)
                        .stop())
                .isEqualTo(Stop.OUT_OF_TIME);
        assertThatThrownBy(() -> engine.apply(List.of("no_such_thing=1")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no_such_thing");
    }

    @Test
    void aUsersParameterOverridesTheTuning() {
        Function<List<String>, Long> branches = parameters -> new CpSatTunedSolver(parameters)
                .prepare(EMPTY)
                .run(1, Deadline.NEVER, Search.DISCARD)
                .nodes();
        assertThat(branches.apply(List.of("cp_model_probing_level=2"))).isGreaterThan(branches.apply(List.of()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "num_workers=8",
                "num_workers=0",
                "num_search_workers=8",
                "keep_all_feasible_solutions_in_presolve=false"
            })
    void refusesToCountWithAParameterThatLosesSolutions(String parameter) {
        assertThatThrownBy(() -> new CpSatSolver(List.of(parameter)).count(EMPTY, 2))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("only to find one solution");
    }

    @Test
    void findsOneSolutionWithSeveralWorkers() {
        assertThat(new CpSatSolver(List.of("num_workers=2")).solve(EMPTY)).isPresent();
    }

    @Test
    void anEnumerationThatCpSatCutsShortIsNotCalledComplete() {
        assertThat(new CpSatSolver(List.of("stop_after_first_solution=true"))
                        .prepare(EMPTY)
                        .run(2, Deadline.NEVER, Search.DISCARD)
                        .stop())
                .isNotEqualTo(Stop.EXHAUSTED);
    }

    @Test
    void neverTakesOverCtrlCNorEnumeratesForOneSolution() {
        var parameters = new CpSat(List.of("catch_sigint_signal=true", "enumerate_all_solutions=true"))
                .parametersFor(1, Deadline.NEVER);
        assertThat(parameters.getCatchSigintSignal()).isFalse();
        assertThat(parameters.getEnumerateAllSolutions()).isFalse();
    }

    @Test
    void anErrorInTheSinkReachesTheCallerInsteadOfAbortingTheJvm() {
        assertThatThrownBy(() -> new CpSatSolver().prepare(EMPTY).run(5, Deadline.NEVER, grid -> {
                    throw new AssertionError("from the sink");
                }))
                .isInstanceOf(AssertionError.class)
                .hasMessage("from the sink");
    }
}
