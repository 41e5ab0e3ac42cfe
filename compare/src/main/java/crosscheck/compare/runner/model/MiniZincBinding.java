package crosscheck.compare.runner.model;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.runner.model.MiniZincSource.Declared;
import crosscheck.compare.runner.program.MiniZincTool;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to put a puzzle into a MiniZinc model, and to find its cells.
 *
 * @param sizes assignments to its parameters of size
 * @param firstIndex of the rows and columns of its givens
 */
record MiniZincBinding(MiniZincSource source, Declared grid, String sizes, int firstIndex) {
    /** All ways, the likeliest first. A size is the box's if that fits, since the length of the grid shows where it does not. */
    static List<MiniZincBinding> all(MiniZincSource source, Layout layout) {
        List<Integer> numbers = Stream.concat(
                        layout.box().stream().flatMap(box -> Stream.of(box.rows(), box.columns())),
                        Stream.of(layout.side(), layout.cellCount()))
                .distinct()
                .toList();
        List<String> assignments = List.of("");
        for (Declared size : source.parameters().stream()
                .filter(open -> open.dimensions() == 0)
                .toList()) {
            assignments = assignments.stream()
                    .flatMap(before -> numbers.stream()
                            .map(number -> before + size.name() + (size.isSet() ? " = 1.." : " = ") + number + ";\n"))
                    .toList();
        }
        List<MiniZincBinding> all = new ArrayList<>();
        for (Declared grid : source.arrays().stream()
                .sorted(Comparator.comparing(array -> array.dimensions() != 2))
                .toList()) {
            for (int firstIndex : givens(source).isEmpty() ? List.of(1) : List.of(1, 0)) {
                assignments.forEach(sizes -> all.add(new MiniZincBinding(source, grid, sizes, firstIndex)));
            }
        }
        return all;
    }

    private static List<Declared> givens(MiniZincSource source) {
        return source.parameters().stream()
                .filter(open -> open.dimensions() > 0)
                .toList();
    }

    /** The whole model. What its own array of givens cannot say of the puzzles is added as constraints. */
    String text(Puzzle posted, Puzzle narrowed) {
        int side = posted.layout().side();
        int cells = side * side;
        StringBuilder text = new StringBuilder(source.text().text()).append(sizes);
        for (Declared array : givens(source)) {
            String index = firstIndex + ".." + (firstIndex + (array.dimensions() == 1 ? cells : side) - 1) + ", ";
            text.append(IntStream.range(0, cells)
                    .map(posted.givens()::digit)
                    .mapToObj(digit -> digit == 0 && array.isOptional() ? "<>" : Integer.toString(digit))
                    .collect(joining(
                            ",",
                            array.name() + " = array" + array.dimensions() + "d(" + index.repeat(array.dimensions())
                                    + "[",
                            "]);\n")));
        }
        String flat = "array1d(" + grid.name() + ")";
        text.append("constraint assert(length(%s) = %s, \"%s is not the size of the board\");\n"
                        .formatted(grid.name(), grid.dimensions() == 3 ? cells * side : cells, grid.name()))
                .append(MiniZincTool.declaringCells(
                        cells,
                        grid.dimensions() < 3
                                ? flat
                                : "[sum(d in 1..%s)(d * %s[k * %s + d]) | k in 0..%s]"
                                        .formatted(side, flat, side, cells - 1)));
        Puzzle told =
                givens(source).isEmpty() ? Puzzle.empty(posted.layout()) : Puzzle.of(posted.layout(), posted.givens());
        for (int cell = 0; cell < cells; cell++) {
            if (narrowed.candidates(cell) != told.candidates(cell)) {
                text.append(Arrays.stream(Digits.toArray(narrowed.candidates(cell)))
                        .mapToObj(Integer::toString)
                        .collect(joining(
                                ",", "constraint " + MiniZincTool.CELLS + "[" + (cell + 1) + "] in {", "};\n")));
            }
        }
        return text.toString();
    }
}
