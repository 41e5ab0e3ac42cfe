package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.Digits;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;

/** A classic 9x9 puzzle as 729 characters: nine per cell, each its digit if that is a candidate, or else a blank. */
final class Pencilmarks {
    private static final int SIDE = 9;

    private Pencilmarks() {}

    static Puzzle read(String text) {
        Layout layout = Layout.classic(SIDE);
        long[] candidates = new long[layout.cellCount()];
        for (int i = 0; i < text.length(); i++) {
            int digit = i % SIDE + 1;
            if (text.charAt(i) == '0' + digit) {
                candidates[i / SIDE] |= Digits.of(digit);
            } else if (!Cells.isBlank(text.charAt(i))) {
                throw new BadInputException("the pencilmarks of " + layout.cellName(i / SIDE) + " have '"
                        + text.charAt(i) + "' in the place of " + digit + "; a 27x27 board needs --box");
            }
        }
        return Puzzle.ofCandidates(layout, candidates);
    }

    static String write(Puzzle puzzle) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < SIDE * SIDE * SIDE; i++) {
            int digit = i % SIDE + 1;
            text.append(puzzle.allows(i / SIDE, digit) ? (char) ('0' + digit) : '.');
        }
        return text.toString();
    }
}
