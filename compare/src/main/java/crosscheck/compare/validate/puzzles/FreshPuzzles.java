package crosscheck.compare.validate.puzzles;

import crosscheck.compare.engines.Engine;
import crosscheck.puzzles.generate.Generator;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** New 9x9 puzzles with no given to spare, the same in every run. They are made when first wanted, for all solvers. */
public final class FreshPuzzles extends AbstractList<Case> {
    private final int size;
    private final Generator generator = new Generator(Engine.BITBOARD.create(), 3);
    private final List<Case> made = new ArrayList<>();

    public FreshPuzzles(int size) {
        this.size = size;
    }

    @Override
    public synchronized Case get(int index) {
        while (made.size() <= Objects.checkIndex(index, size)) {
            made.add(Case.of(generator.next(Seeds.LAYOUT)));
        }
        return made.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}
