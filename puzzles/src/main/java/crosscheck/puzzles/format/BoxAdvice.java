package crosscheck.puzzles.format;

import static java.util.stream.Collectors.joining;

import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Checker;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.stream.IntStream;

/** Suggests other boxes for a puzzle whose givens clash in the boxes that it was read with. */
public final class BoxAdvice {
    private BoxAdvice() {}

    /** Words to add to the message about the clash, or empty text if no other boxes fit. */
    public static String of(Puzzle puzzle) {
        int side = puzzle.layout().side();
        String fitting = IntStream.rangeClosed(2, side / 2)
                .filter(rows -> side % rows == 0 && puzzle.layout().isClassic())
                .mapToObj(rows -> new BoxShape(rows, side / rows))
                .filter(box -> Checker.clash(Puzzle.of(Layout.boxes(box), puzzle.givens()))
                        .isEmpty())
                .map(box -> "--box " + box)
                .collect(joining(" or "));
        return fitting.isEmpty() ? "" : "; they fit with " + fitting;
    }
}
