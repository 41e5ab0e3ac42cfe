package crosscheck.compare.teach.explain;

import crosscheck.compare.engines.Engine;
import crosscheck.compare.output.Page;
import crosscheck.cp.choco.Level;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Pen;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.implied.Peers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The offline page. All that it shows is worked out here or by an engine; its scripts only replay and draw. */
public record ExplainPage(Walkthrough walkthrough, Diagnosis diagnosis) {
    /** Shaving a larger board can take minutes. */
    private static final int LARGEST_SHAVED_SIDE = 16;

    /**
     * What the scripts need to draw a board.
     *
     * @param margin how far the clues reach beyond the board
     * @param hasCornerTexts whether candidates must leave room for the sums of cages
     * @param numberedRegions the first cell of each jigsaw region, where its number is written
     * @param distantPeers for each cell, those that it must differ from although they share no row, column or region
     * @param cellsOfRule the cells of each rule that a step names
     * @param rulesOfStep for each step, its rules' positions in that list
     */
    private record Board(
            int side,
            List<String> symbols,
            List<Integer> regions,
            int margin,
            boolean hasCornerTexts,
            List<Integer> numberedRegions,
            List<List<Integer>> distantPeers,
            List<List<Integer>> cellsOfRule,
            List<List<Integer>> rulesOfStep,
            List<int[]> candidates) {}

    /** What a level leaves of each cell's candidates; no cells if it finds a contradiction. */
    private record Remains(String name, String description, List<int[]> candidates) {}

    public void write(Path file) throws IOException {
        Page.write("explain.jte", this, file);
    }

    public Layout layout() {
        return puzzle().layout();
    }

    public Pen pen() {
        return Pen.drawn(layout());
    }

    public boolean showsTables() {
        return walkthrough.style() == Engine.Steps.TABLES;
    }

    /** The diagnosis, if it is not the usual one; or empty text. */
    public String warning() {
        return diagnosis.kind() == Diagnosis.Kind.UNIQUE ? "" : diagnosis.text(walkthrough.entry());
    }

    public boolean hasDistantPeers() {
        return distantPeers().stream().anyMatch(peers -> !peers.isEmpty());
    }

    private List<List<Integer>> distantPeers() {
        Layout layout = layout();
        Peers near = new Peers(layout.withClues(List.of()));
        Peers all = new Peers(layout.withClues(layout.variants()));
        List<Integer> cells = IntStream.range(0, layout.cellCount()).boxed().toList();
        return cells.stream()
                .map(cell -> cells.stream()
                        .filter(other -> all.allDiffer(List.of(cell, other)) && !near.allDiffer(List.of(cell, other)))
                        .toList())
                .toList();
    }

    /** Whether the engine counts a cell with one candidate as filled. */
    public boolean deduces() {
        return walkthrough.style() == Engine.Steps.DEDUCTIONS;
    }

    public String json() {
        List<List<int[]>> solutions = diagnosis.solutions().stream()
                .map(grid -> candidates(Puzzle.of(layout(), grid)))
                .toList();
        return Page.json(JsonExplanation.of(walkthrough, diagnosis)
                .put("showsTables", showsTables())
                .put("deduces", deduces())
                .putPOJO("board", board())
                .putPOJO("solutions", solutions)
                .putPOJO(
                        "cellsOfConflict",
                        diagnosis.clues().stream()
                                .flatMap(clue -> clue.cells().stream())
                                .toList())
                .putPOJO("levels", levels()));
    }

    private Puzzle puzzle() {
        return walkthrough.entry().puzzle();
    }

    private Board board() {
        Layout layout = layout();
        int side = layout.side();
        Pen pen = pen();
        Map<List<Integer>, Integer> numbers = new LinkedHashMap<>();
        List<List<Integer>> rulesOfStep = walkthrough.steps().stream()
                .map(step -> step.causes().stream()
                        .map(rule -> numbers.computeIfAbsent(rule.cells(), cells -> numbers.size()))
                        .toList())
                .toList();
        return new Board(
                side,
                IntStream.rangeClosed(0, side)
                        .mapToObj(walkthrough.entry().alphabet()::symbol)
                        .toList(),
                IntStream.range(0, layout.cellCount()).mapToObj(layout::region).toList(),
                pen.margin(),
                pen.texts().stream().anyMatch(text -> !text.centred()),
                layout.regions().stream()
                        .filter(any -> layout.box().isEmpty())
                        .map(region -> region.get(0))
                        .toList(),
                distantPeers(),
                List.copyOf(numbers.keySet()),
                rulesOfStep,
                candidates(puzzle()));
    }

    private List<Remains> levels() {
        return Arrays.stream(Level.values())
                .filter(level -> level != Level.SHAVING || layout().side() <= LARGEST_SHAVED_SIDE)
                .map(level -> new Remains(
                        level.toString(),
                        level.description(),
                        level.propagation(layout())
                                .narrow(puzzle())
                                .map(ExplainPage::candidates)
                                .orElse(List.of())))
                .toList();
    }

    private static List<int[]> candidates(Puzzle puzzle) {
        return Arrays.stream(puzzle.candidates()).mapToObj(Digits::toArray).toList();
    }
}
