package crosscheck.compare.worker.program;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.Answerer;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.SolverAnswerer;
import crosscheck.compare.worker.Subject;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * An outside solver that is given our export of each puzzle. Writing and compiling the export is its build time.
 *
 * @param name {@code minizinc:SOLVER} or {@code sat:PROGRAM}
 * @param arguments further ones for the program
 */
public record ExportSubject(String name, List<String> arguments) implements Subject {
    private static final String MINIZINC = "minizinc:";
    private static final String SAT = "sat:";

    public ExportSubject {
        if (name.endsWith(":")) {
            throw new BadInputException("name a solver after " + name + ", as in minizinc:gecode or sat:cadical");
        }
    }

    public static boolean isNamed(String name) {
        return name.startsWith(MINIZINC) || name.startsWith(SAT);
    }

    private List<String> command() {
        String solver = name.substring(name.indexOf(':') + 1);
        return Stream.concat(
                        name.startsWith(SAT) ? Stream.of(solver) : Stream.of("minizinc", "--solver", solver),
                        arguments.stream())
                .toList();
    }

    @Override
    public String definition() {
        return new Program(String.join(" ", command())).definition();
    }

    @Override
    public boolean solvesOnly() {
        return false;
    }

    @Override
    public boolean runsPrograms() {
        return true;
    }

    @Override
    public Answerer open(Terms terms) {
        List<String> command = command();
        Export solver = name.startsWith(SAT)
                ? new SatProgram(command)
                : new MiniZincExport(new MiniZincTool("the model", command.subList(1, command.size())));
        try {
            solver.prepare(Puzzle.empty(Layout.classic(Layout.MIN_SIDE)))
                    .run(1, terms.after(Duration.ofSeconds(30)), Search.DISCARD);
        } catch (CompileException e) {
            throw new BadInputException(String.valueOf(e.getMessage()).strip());
        }
        Reply trial = solver.amend(Reply.none(Cost.NONE));
        if (trial.ending() != Ending.EXHAUSTED) {
            throw new BadInputException("given an empty board, " + trial.detail());
        }
        SolverAnswerer timer = new SolverAnswerer(() -> solver, terms);
        return new Answerer() {
            @Override
            public List<Reply> answer(List<Puzzle> puzzles, Duration limit) {
                return List.of(solver.amend(timer.answer(puzzles, limit).get(0)));
            }

            /** Only our side of it can get warm. */
            @Override
            public boolean practise(List<Puzzle> one, Duration limit) {
                boolean isSupported = solver.supports(one.get(0).layout());
                if (isSupported) {
                    solver.prepare(one.get(0));
                }
                return isSupported;
            }

            @Override
            public void reset() {}

            @Override
            public Duration patience(Duration limit) {
                return timer.patience(limit).plusSeconds(5);
            }
        };
    }
}
