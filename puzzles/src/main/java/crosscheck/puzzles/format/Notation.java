package crosscheck.puzzles.format;

import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.Optional;

/** Gives one file's cells their meaning: it settles the alphabet and the boxes, or says which option would. */
final class Notation {
    /** The sides that a count of cells implies. With more, a puzzle cut short could pass for a smaller one. */
    static final List<Integer> BARE_SIDES = List.of(4, 6, 9, 12, 16, 25);

    private final ReadOptions options;
    private final AlphabetChoice choice = new AlphabetChoice();

    Notation(ReadOptions options) {
        this.options = options;
    }

    ReadOptions options() {
        return options;
    }

    /** The side that the user's options state, or 0. */
    int statedSide() {
        return options.box()
                .map(BoxShape::side)
                .orElse(options.symbols().orElse("").length());
    }

    /** The sides that a bare run of cells may have, smallest first. */
    List<Integer> sides() {
        return statedSide() == 0 ? BARE_SIDES : List.of(statedSide());
    }

    /** The side of a bare run of this many cells, or 0. */
    int sideOf(int cellCount) {
        int side = (int) Math.sqrt(cellCount);
        return side * side == cellCount && sides().contains(side) ? side : 0;
    }

    /** Whether each symbol is a blank or a digit of this side: in a usual alphabet, or in the one that was named. */
    boolean couldRead(Cells cells, int side) {
        if (options.symbols().isPresent()) {
            return !cells.has(c -> new Alphabet(options.symbols().get()).digit((char) c) < 0);
        }
        int highest = cells.has(c -> c >= '1' && c <= '9') ? side : side + 9;
        return !cells.has(
                c -> !Cells.isBlank((char) c) && (Cells.value((char) c) < 0 || Cells.value((char) c) > highest));
    }

    /** The layout of a board whose file does not show its boxes. */
    Layout layout(int side) {
        if (options.box().isPresent() && statedSide() != side) {
            throw new BadInputException("--box " + options.box().get() + " does not fit a board of side " + side);
        }
        return options.box().isPresent() ? Layout.boxes(options.box().get()) : Layout.classic(side);
    }

    /** The puzzle with these givens. A solution's faults are the checker's to find, so a strange symbol is a blank. */
    Entry.Valid read(Origin origin, Layout layout, Cells givens, Cells solution) {
        int side = layout.side();
        if (givens.count() != layout.cellCount()) {
            throw wrongCount(givens.count(), side);
        }
        Alphabet alphabet = options.symbols().map(Alphabet::new).orElseGet(() -> choice.of(side, givens, solution));
        if (options.symbols().isPresent() && alphabet.symbols().length() != side) {
            throw new BadInputException("the symbols " + alphabet.symbols() + " do not fit a board of side " + side);
        }
        Grid grid = Grid.of(givens.count(), cell -> {
            char symbol = givens.symbols().charAt(cell);
            int digit = alphabet.digit(symbol);
            if (digit < 0) {
                throw new BadInputException(layout.cellName(cell) + " holds " + strange(symbol, alphabet, side));
            }
            return digit;
        });
        Grid stored = Grid.of(
                solution.count(),
                cell -> Math.max(0, alphabet.digit(solution.symbols().charAt(cell))));
        return new Entry.Valid(
                origin, Puzzle.of(layout, grid), alphabet, Optional.of(stored).filter(any -> solution.count() > 0));
    }

    /** The refusal of a run of cells that is no puzzle of the file's side, which is 0 if it is not known. */
    BadInputException wrongCount(int count, int fileSide) {
        int side = fileSide > 0 ? fileSide : statedSide() > 0 ? statedSide() : 9;
        String message = "found " + count + " cells, but a " + side + "x" + side + " puzzle has " + side * side;
        int root = (int) Math.sqrt(count);
        if (root * root == count && root >= Layout.MIN_SIDE && root <= Layout.MAX_SIDE) {
            String box = BoxShape.squarest(root)
                    .map(shape -> "; for side " + root + ", add --box " + shape)
                    .orElse("");
            message += fileSide > 0 ? "; one size is expected" : box;
        }
        return new BadInputException(message);
    }

    private static String strange(char symbol, Alphabet alphabet, int side) {
        String shown = Cells.number(symbol) > 0 ? Integer.toString(Cells.number(symbol)) : "'" + symbol + "'";
        String digits = alphabet.symbols().isEmpty() ? "1 to " + side : alphabet.symbols();
        String advice = Character.isLetter(symbol) ? "; --symbols names other digits" : "";
        return shown + ", which is neither a digit (" + digits + ") nor a blank"
                + (symbol == '\ufffd' ? "; save the file as UTF-8" : advice);
    }
}
