package crosscheck.puzzles.generate;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Variant;
import java.util.Optional;
import java.util.Set;

/**
 * A kind of puzzle to generate.
 *
 * @param start the layout before any regions or clues are drawn
 * @param jigsaw whether each puzzle gets its own regions
 * @param drawn the kinds of clue of which each puzzle gets its own
 */
public record PuzzleKind(Layout start, boolean jigsaw, Set<DrawnClues> drawn) {
    /** What the board has besides rows and columns. */
    public enum Houses {
        BOXES,
        JIGSAW,
        NONE
    }
    /** Above this, one proof of uniqueness can take minutes, and only classic boards are filled. */
    public static final int MAX_SIDE = 16;

    /** The kind for a board of this side, with the squarest boxes unless a shape is given. */
    public static PuzzleKind of(
            int side, Optional<BoxShape> box, Set<Variant> variants, Houses houses, Set<DrawnClues> drawn) {
        boolean isClassic = houses == Houses.BOXES && variants.isEmpty() && drawn.isEmpty();
        int most = isClassic ? Layout.MAX_SIDE : MAX_SIDE;
        if (side < Layout.MIN_SIDE || side > most) {
            throw new BadInputException(
                    "such puzzles are generated with sides from " + Layout.MIN_SIDE + " to " + most + ", not " + side);
        }
        if (box.isPresent() && box.get().side() != side) {
            throw new BadInputException(
                    box.get() + " boxes make a board of side " + box.get().side() + ", not " + side);
        }
        boolean jigsaw = houses == Houses.JIGSAW;
        if (jigsaw && variants.contains(Variant.DISJOINT_GROUPS)) {
            throw new BadInputException("disjoint groups are generated with boxes only");
        }
        Layout board = houses == Houses.NONE
                ? Layout.latin(side)
                : box.or(() -> BoxShape.squarest(side))
                        .map(Layout::boxes)
                        .orElseGet(() -> jigsaw ? nearlyBoxes(side) : Layout.classic(side));
        return new PuzzleKind(board.withClues(variants), jigsaw, drawn);
    }

    /** A prime side has no boxes. Its bands, read column by column, are cut into regions instead. */
    private static Layout nearlyBoxes(int side) {
        int bandHeight = (int) Math.ceil(Math.sqrt(side));
        int[] regions = new int[side * side];
        for (int cell = 0; cell < regions.length; cell++) {
            int top = cell / side / bandHeight * bandHeight;
            int height = Math.min(bandHeight, side - top);
            regions[cell] = top + (cell % side * height + cell / side - top) / side;
        }
        return Layout.jigsaw(side, regions);
    }
}
