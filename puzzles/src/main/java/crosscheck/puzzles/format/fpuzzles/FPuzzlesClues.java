package crosscheck.puzzles.format.fpuzzles;

import static crosscheck.puzzles.format.core.Members.elements;
import static crosscheck.puzzles.format.core.Members.list;
import static crosscheck.puzzles.format.core.Members.map;
import static crosscheck.puzzles.format.core.Members.optional;
import static crosscheck.puzzles.format.core.Members.text;
import static crosscheck.puzzles.format.core.Members.whole;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Cage;
import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Clue;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Variant;
import crosscheck.puzzles.clue.*;
import crosscheck.puzzles.format.core.CellNames;
import crosscheck.puzzles.format.core.Members;
import crosscheck.puzzles.format.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** What each key of f-puzzles' JSON means. The meanings are those of dclamage's SudokuSolver, which setters test with. */
final class FPuzzlesClues {
    /** The keys of one clue: those that are read, and those that say how it looks. */
    private static final Set<String> CLUE_KEYS = Set.of(("cell cells lines value values direction cloneCells"
                    + " outlineC fontC baseC width height size angle isNewConstraint fromConstraint")
            .split(" "));

    private final CellNames names;
    private final Layout board;
    private final Map<?, ?> puzzle;
    private final List<Clue> found = new ArrayList<>();
    private String doubt = "";

    FPuzzlesClues(Layout board, Map<?, ?> puzzle) {
        this.board = board;
        this.puzzle = puzzle;
        names = new CellNames(board.side());
    }

    /** A note on a drawing that its setter may have meant otherwise than it is read; or empty text. */
    String doubt() {
        return doubt;
    }

    List<Clue> found() {
        return found;
    }

    static BadInputException unknown(String key) {
        return new BadInputException("the key " + Words.quote(key) + " may be a rule that Crosscheck does not know");
    }

    /** Adds the clues under a key whose value is neither false nor empty. */
    void read(String key) {
        found.addAll(
                switch (key) {
                    case "diagonal+" -> List.of(Variant.RISING_DIAGONAL);
                    case "diagonal-" -> List.of(Variant.FALLING_DIAGONAL);
                    case "antiknight" -> List.of(Variant.ANTI_KNIGHT);
                    case "antiking" -> List.of(Variant.ANTI_KING);
                    case "disjointgroups" -> List.of(Variant.DISJOINT_GROUPS);
                    // A dot of either colour lifts the rule.
                    case "nonconsecutive" -> List.of(hasDots() ? new NegativeDifference(1) : Variant.NON_CONSECUTIVE);
                    case "negative" ->
                        elements(puzzle, key).stream().flatMap(this::negative).toList();
                    case "thermometer" -> lines(key, Thermometer::new);
                    case "slowthermometer" -> lines(key, SlowThermometer::new);
                    case "palindrome" -> lines(key, Palindrome::new);
                    case "betweenline" ->
                        each(key, clue -> lines(clue)
                                .filter(line -> line.size() > 2)
                                .map(Between::new));
                    case "doublearrow" -> lines(key, DoubleArrow::new);
                    case "regionsumline" -> lines(key, this::regionSum);
                    case "zipperline" -> lines(key, Zipper::new);
                    case "entropicline" -> lines(key, Entropic::new);
                    case "modularline" -> lines(key, Modular::new);
                    // These two are about a set of cells, so a line that forks or closes names a cell again.
                    case "renban" ->
                        lines(key, line -> new Renban(line.stream().distinct().toList()));
                    case "nabner" ->
                        lines(key, line -> new Nabner(line.stream().distinct().toList()));
                    case "whispers" ->
                        each(key, clue -> lines(clue)
                                .map(line -> new Whispers(
                                        line, value(clue).orElse(Whispers.usualDifference(board.side())))));

                    case "arrow" -> each(key, clue -> lines(clue).map(line -> arrow(cells(clue), line)));
                    case "killercage" -> one(key, clue -> new Cage(value(clue).orElse(Cage.NO_SUM), cells(clue)));
                    case "extraregion" -> one(key, clue -> new ExtraRegion(cells(clue)));
                    case "difference" ->
                        one(key, clue -> new Difference(cells(clue), value(clue).orElse(1)));
                    case "ratio" ->
                        one(key, clue -> new Ratio(cells(clue), value(clue).orElse(2)));
                    case "xv" ->
                        each(key, clue -> optional(clue, "value").stream()
                                .map(sign -> new Xv(cells(clue), xvSum(sign))));
                    case "clone" ->
                        one(key, clue -> new Clone(cells(clue), names.cells(clue.get("cloneCells"), "'cloneCells'")));
                    case "quadruple" -> each(key, this::quadruple);
                    case "odd" -> List.of(new Odd(allCells(key)));
                    case "even" -> List.of(new Even(allCells(key)));
                    case "minimum" -> List.of(new Minimum(allCells(key)));
                    case "maximum" -> List.of(new Maximum(allCells(key)));
                    // A row indexer names a row, so it points within its column.
                    case "rowindexer" -> List.of(new Indexer(allCells(key), Indexer.Within.COLUMN));
                    case "columnindexer" -> List.of(new Indexer(allCells(key), Indexer.Within.ROW));
                    case "boxindexer" -> List.of(new Indexer(allCells(key), Indexer.Within.BOX));
                    case "littlekillersum" -> outside(key, LittleKiller::new);
                    case "sandwichsum" -> outside(key, Sandwich::new);
                    case "xsum" -> outside(key, XSum::new);
                    case "skyscraper" -> outside(key, Skyscraper::new);
                    default -> throw unknown(key);
                });
    }

    private boolean hasDots() {
        return !elements(puzzle, "difference").isEmpty()
                || !elements(puzzle, "ratio").isEmpty();
    }

    /** The negative rule of black dots forbids each ratio that some dot has. */
    private Stream<Clue> negative(Object kind) {
        List<Integer> ratios = one("ratio", dot -> value(dot).orElse(2));
        return switch (kind.toString()) {
            case "ratio" -> (ratios.isEmpty() ? Stream.of(2) : ratios.stream().distinct()).map(NegativeRatio::new);
            case "xv" -> Stream.of(new NegativeXv());
            case "foglight" -> Stream.of();
            default -> throw unknown("negative " + kind);
        };
    }

    /** The first cell of a line is never counted, even where the line branches off another. */
    private Clue arrow(List<Integer> circle, List<Integer> line) {
        doubt = circle.contains(line.get(0))
                ? doubt
                : "a branch at " + board.cellName(line.get(0)) + " is summed without its stem";
        return new Arrow(circle, line.subList(1, line.size()));
    }

    /** A line that closes is read from end to end like any other, so its first cell counts again. */
    private Clue regionSum(List<Integer> line) {
        doubt = line.lastIndexOf(line.get(0)) == 0 ? doubt : "a loop is cut open at " + board.cellName(line.get(0));
        return new RegionSum(line);
    }

    private Stream<Clue> quadruple(Map<?, ?> clue) {
        List<Integer> digits = elements(clue, "values").stream()
                .map(digit -> whole(digit, "a digit"))
                .toList();
        return digits.isEmpty() ? Stream.of() : Stream.of(new Quadruple(cells(clue), digits));
    }

    private static int xvSum(Object sign) {
        return Choice.named(sign.toString(), "sign", new String[] {"X", "V"}).equals("X") ? 10 : 5;
    }

    /** Clues that stand in a cell beyond the edge. One with no number says nothing. */
    private List<Clue> outside(String key, BiFunction<List<Integer>, Integer, Clue> kind) {
        return each(key, clue -> value(clue).stream().map(number -> kind.apply(lineFromEdge(clue), number)));
    }

    private List<Integer> lineFromEdge(Map<?, ?> clue) {
        CellNames.Place place = CellNames.place(text(clue.get("cell"), "'cell'"));
        String diagonal = optional(clue, "direction")
                .map(name -> Choice.named(name.toString(), "direction", new String[] {"UL", "UR", "DL", "DR"}))
                .orElse("");
        int down = diagonal.isEmpty() ? inwards(place.row()) : diagonal.startsWith("D") ? 1 : -1;
        int right = diagonal.isEmpty() ? inwards(place.column()) : diagonal.endsWith("R") ? 1 : -1;
        if (inwards(place.row()) == 0 && inwards(place.column()) == 0) {
            throw new BadInputException("the clue at " + clue.get("cell") + " must stand outside the board");
        }
        return board.ray(names.cell(new CellNames.Place(place.row() + down, place.column() + right)), down, right);
    }

    private int inwards(int line) {
        return line < 1 ? 1 : line > board.side() ? -1 : 0;
    }

    private List<Clue> lines(String key, Function<List<Integer>, Clue> kind) {
        return each(key, clue -> lines(clue).map(kind));
    }

    /** A line of one cell is a stray click, and says nothing. */
    private Stream<List<Integer>> lines(Map<?, ?> clue) {
        return list(clue.get("lines"), "'lines'").stream()
                .map(line -> names.cells(line, "a line"))
                .filter(line -> line.size() > 1);
    }

    private List<Integer> allCells(String key) {
        return each(key, clue -> cells(clue).stream()).stream().distinct().toList();
    }

    private List<Integer> cells(Map<?, ?> clue) {
        return optional(clue, "cell")
                .map(name -> List.of(names.cell(name)))
                .orElseGet(() -> names.cells(clue.get("cells"), "'cells'"));
    }

    private static Optional<Integer> value(Map<?, ?> clue) {
        return optional(clue, "value")
                .filter(value -> !value.toString().matches("[\\s?]*"))
                .map(value -> whole(value, "'value'"));
    }

    private <T> List<T> one(String key, Function<Map<?, ?>, T> reading) {
        return each(key, clue -> Stream.of(reading.apply(clue)));
    }

    /** All that is read from the objects under a key. */
    private <T> List<T> each(String key, Function<Map<?, ?>, Stream<T>> reading) {
        return Members.within("'" + key + "'", () -> elements(puzzle, key).stream()
                .flatMap(element -> reading.apply(known(map(element, "a clue"))))
                .toList());
    }

    private static Map<?, ?> known(Map<?, ?> clue) {
        for (Object key : clue.keySet()) {
            if (!CLUE_KEYS.contains(key)) {
                throw unknown(key.toString());
            }
        }
        return clue;
    }
}
