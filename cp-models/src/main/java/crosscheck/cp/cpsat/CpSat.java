package crosscheck.cp.cpsat;

import com.google.ortools.Loader;
import com.google.ortools.init.OrToolsVersion;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpModelProto;
import com.google.ortools.sat.CpSolverResponse;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.SatParameters;
import com.google.protobuf.TextFormat;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Outcome.Stop;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.Tally;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The native CP-SAT solver with its parameters. It runs any model under our contract. */
public final class CpSat {
    /** Reads a solution from the value of each variable, by index. */
    interface Decoder {
        Grid grid(IntToLongFunction values);
    }

    /** To solve the model again takes about as long as so many solutions of an enumeration. */
    private static final int MOST_REPEATS = 50;

    private final SatParameters parameters;

    /** Loads the native libraries. Each parameter is written {@code name=value}, and a later one wins. */
    public CpSat(List<String> settings) {
        SatParameters.Builder builder = SatParameters.newBuilder().setNumWorkers(1);
        for (String setting : settings) {
            try {
                TextFormat.merge(setting.replaceFirst("=", ":"), builder);
            } catch (TextFormat.ParseException e) {
                throw new BadInputException("CP-SAT does not accept '" + setting + "': "
                        + String.valueOf(e.getMessage()).replaceFirst("^[\\d:\\s]+", ""));
            }
        }
        // With its own handler installed, Ctrl-C aborts the JVM, even after the solve has ended.
        parameters = builder.setCatchSigintSignal(false).build();
        loadNativeLibraries();
    }

    private static void loadNativeLibraries() {
        try {
            // It looks in java.library.path first, where our build has unpacked them.
            Loader.loadNativeLibraries();
            // The loader is silent when it fails, so make one native call.
            OrToolsVersion.getMajorNumber();
        } catch (LinkageError | NullPointerException e) {
            throw new BadInputException("CP-SAT cannot run: the native libraries of OR-Tools did not load on "
                    + System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        }
    }

    /** CP-SAT's own response, when it is asked for one solution. */
    public CpSolverResponse solve(CpModelProto model, Deadline deadline) {
        try (NativeSolver solver = new NativeSolver(parametersFor(1, deadline), deadline)) {
            return solver.wrapper().solve(model);
        }
    }

    /**
     * The search of a model whose other variables may have many values for one grid. Enumerating those might never end, so
     * each grid is forbidden, and the model solved again.
     */
    public Search searchOnCells(CpModel model, IntVar[] cells) {
        if (model.getBuilder().getVariablesCount() == cells.length) {
            return search(model, cells);
        }
        return (limit, deadline, sink) -> oneByOne(model, cells, new Tally(limit, deadline, sink), deadline);
    }

    private Outcome oneByOne(CpModel model, IntVar[] cells, Tally tally, Deadline deadline) {
        Stop stop = Stop.LIMIT_REACHED;
        while (stop == Stop.LIMIT_REACHED && !tally.stopped()) {
            Outcome one = search(model.model(), decoder(cells)).run(1, deadline, grid -> {
                tally.solution(() -> grid);
                forbid(model, cells, grid);
            });
            tally.add(one.nodes(), one.deadEnds());
            stop = one.stop();
        }
        if (stop == Stop.OUT_OF_TIME) {
            tally.outOfTime();
        }
        return tally.outcome();
    }

    private static void forbid(CpModel model, IntVar[] cells, Grid grid) {
        model.addForbiddenAssignments(cells)
                .addTuple(IntStream.range(0, cells.length).map(grid::digit).toArray());
    }

    private static Decoder decoder(IntVar[] cells) {
        return values -> Grid.of(cells.length, cell -> (int) values.applyAsLong(cells[cell].getIndex()));
    }

    /**
     * The search of a model with a variable for each cell's digit. CP-SAT expands tables and automata with variables that the cells may
     * not decide, and then brings a grid again, perhaps thousands of times. Once repeats prevail, the rest are found one by one.
     */
    Search search(CpModel model, IntVar[] cells) {
        CpModelProto proto = model.model();
        Search plain = search(proto, decoder(cells));
        if (proto.getConstraintsList().stream().noneMatch(each -> each.hasTable() || each.hasAutomaton())) {
            return plain;
        }
        return (limit, deadline, sink) -> {
            if (limit == 1) {
                return plain.run(limit, deadline, sink);
            }
            Tally tally = new Tally(limit, deadline, sink);
            Set<Grid> seen = new LinkedHashSet<>();
            AtomicLong brought = new AtomicLong();
            CpSolverResponse response = enumerate(proto, deadline, values -> {
                Grid grid = decoder(cells).grid(values);
                if (seen.add(grid)) {
                    tally.solution(() -> grid);
                }
                return !tally.stopped() && brought.incrementAndGet() <= (long) MOST_REPEATS * seen.size();
            });
            if (brought.get() <= (long) MOST_REPEATS * seen.size()) {
                return outcome(response, tally);
            }
            tally.add(response.getNumBranches(), response.getNumConflicts());
            seen.forEach(grid -> forbid(model, cells, grid));
            return oneByOne(model, cells, tally, deadline);
        };
    }

    /** The search of a model in which the cells' digits decide every variable: a free one would multiply counts. */
    Search search(CpModelProto model, Decoder decoder) {
        return (limit, deadline, sink) -> {
            Tally tally = new Tally(limit, deadline, sink);
            if (limit > 1) {
                return outcome(
                        enumerate(model, deadline, values -> {
                            tally.solution(() -> decoder.grid(values));
                            return !tally.stopped();
                        }),
                        tally);
            }
            CpSolverResponse response = solve(model, deadline);
            if (response.getSolutionCount() > 0) {
                tally.solution(() -> decoder.grid(response::getSolution));
            }
            return outcome(response, tally);
        };
    }

    private static Outcome outcome(CpSolverResponse response, Tally tally) {
        switch (response.getStatus()) {
            case OPTIMAL, INFEASIBLE -> {}
            // FEASIBLE is an enumeration that was cut short.
            case UNKNOWN, FEASIBLE -> tally.outOfTime();
            case MODEL_INVALID, UNRECOGNIZED ->
                throw new BadInputException(
                        "CP-SAT refused its parameters or its model: " + response.getSolutionInfo());
        }
        tally.add(response.getNumBranches(), response.getNumConflicts());
        return tally.outcome();
    }

    SatParameters parametersFor(long limit, Deadline deadline) {
        if (limit > 1) {
            if (parameters.getNumWorkers() != 1 || parameters.getNumSearchWorkers() > 1) {
                throw new BadInputException(
                        "CP-SAT counts wrongly with several workers; use them only to find one solution");
            }
            if (parameters.hasKeepAllFeasibleSolutionsInPresolve()
                    && !parameters.getKeepAllFeasibleSolutionsInPresolve()) {
                throw new BadInputException(
                        "CP-SAT loses solutions with keep_all_feasible_solutions_in_presolve=false; use it only to find one solution");
            }
        }
        double seconds = deadline.isOnWallClock() ? deadline.remainingNanos() / 1e9 : Double.POSITIVE_INFINITY;
        return parameters.toBuilder()
                .setMaxTimeInSeconds(Math.min(parameters.getMaxTimeInSeconds(), seconds))
                .setEnumerateAllSolutions(limit > 1)
                .build();
    }

    private CpSolverResponse enumerate(CpModelProto model, Deadline deadline, Predicate<IntToLongFunction> wantsMore) {
        try (NativeSolver solver = new NativeSolver(parametersFor(Long.MAX_VALUE, deadline), deadline)) {
            return new Enumeration(wantsMore).solve(solver.wrapper(), model);
        }
    }
}
