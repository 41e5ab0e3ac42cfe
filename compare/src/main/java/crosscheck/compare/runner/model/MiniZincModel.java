package crosscheck.compare.runner.model;

import crosscheck.compare.output.Words;
import crosscheck.compare.runner.Probes;
import crosscheck.compare.runner.compiled.CompileException;
import crosscheck.compare.runner.program.MiniZincTool;
import crosscheck.cp.logic.FlatZincReader;
import crosscheck.cp.logic.Formula;
import crosscheck.cp.logic.Probe;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** A student's MiniZinc model, run by the user's {@code minizinc} with its default solver. */
public final class MiniZincModel implements StudentModel {
    private static final Duration TRIAL = Duration.ofSeconds(10);

    private final MiniZincSource source;
    private final MiniZincTool tool;
    private final Map<String, Optional<MiniZincBinding>> byShape = new HashMap<>();
    private final List<String> refusals = new ArrayList<>();

    MiniZincModel(MiniZincSource source) {
        this.source = source;
        tool = source.tool();
    }

    @Override
    public boolean supports(Layout layout) {
        return binding(layout).isPresent();
    }

    /** Why the first way to give it a board did not fit. */
    String firstRefusal() {
        return refusals.stream().findFirst().orElse("it has no array of integer variables");
    }

    private Optional<MiniZincBinding> binding(Layout layout) {
        return byShape.computeIfAbsent(layout.side() + " " + layout.box(), shape -> find(layout));
    }

    /** The first way in which it solves an easy puzzle. A wrong model may solve none, and gets the first that compiles. */
    private Optional<MiniZincBinding> find(Layout layout) {
        Puzzle easy = layout.box().isPresent()
                ? Probes.blanking(layout.withClues(List.of()), List.of(), 2, new SplittableRandom(1))
                : Puzzle.empty(layout);
        Optional<MiniZincBinding> compiles = Optional.empty();
        for (MiniZincBinding binding : MiniZincBinding.all(source, layout)) {
            try {
                Probe probe = Probe.of(tool.search(binding.text(easy, easy), layout), Deadline.after(TRIAL));
                if (probe.solution()
                        .filter(grid -> Checker.check(easy, grid).isEmpty())
                        .isPresent()) {
                    return Optional.of(binding);
                }
                compiles = compiles.or(() -> Optional.of(binding));
            } catch (CompileException e) {
                refusals.add(Words.oneLine(String.valueOf(e.getMessage())).strip());
            }
        }
        return compiles;
    }

    private String text(Puzzle posted, Puzzle narrowed) {
        return binding(posted.layout())
                .orElseThrow(() -> new BadInputException(
                        this + " does not take a " + posted.layout() + " board: " + firstRefusal()))
                .text(posted, narrowed);
    }

    @Override
    public Search prepare(Puzzle posted, Puzzle narrowed) {
        return tool.search(text(posted, narrowed), posted.layout());
    }

    @Override
    public Formula formula(Puzzle puzzle) {
        return FlatZincReader.read(
                tool.flatten(text(puzzle, puzzle) + FlatZincReader.markingCells(MiniZincTool.CELLS)),
                puzzle.layout(),
                source.name());
    }

    @Override
    public boolean seesClues() {
        return false;
    }

    @Override
    public int cost() {
        return 30;
    }

    @Override
    public String toString() {
        return source.name();
    }
}
