package crosscheck.puzzles.format.core;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;

/** The candidates of a 9x9 board as 729 characters: nine per cell, each its digit or else a blank. */
public final class Pencilmarks {
    static final int LENGTH = 9 * 9 * 9;

    private Pencilmarks() {}

    static long[] read(String text) {
        long[] candidates = new long[81];
        for (int i = 0; i < LENGTH; i++) {
            if (text.charAt(i) == '1' + i % 9) {
                candidates[i / 9] |= Digits.of(i % 9 + 1);
            } else if (!Cells.isBlank(text.charAt(i))) {
                throw new BadInputException(
                        "the pencilmarks of " + Layout.classic(9).cellName(i / 9) + " have '" + text.charAt(i)
                                + "' in the place of " + (i % 9 + 1));
            }
        }
        return candidates;
    }

    public static String write(Puzzle puzzle) {
        return Grid.of(LENGTH, i -> puzzle.allows(i / 9, i % 9 + 1) ? i % 9 + 1 : 0)
                .toString()
                .replace(" ", "");
    }
}
