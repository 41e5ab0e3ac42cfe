package crosscheck.compare.engines;

import static org.assertj.core.api.Assertions.assertThat;

import crosscheck.cp.choco.ChocoSearch;
import crosscheck.puzzles.Deadline;
import crosscheck.puzzles.Grid;
import crosscheck.puzzles.Layout;
import crosscheck.puzzles.Outcome;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.Search;
import crosscheck.puzzles.format.PuzzleReader;
import crosscheck.puzzles.generate.Generator;
import crosscheck.puzzles.generate.PuzzleKind;
import java.util.Set;
import java.util.stream.IntStream;
import org.chocosolver.solver.constraints.Constraint;
import org.junit.jupiter.api.Test;

/** Automata that the libraries would take long over, if they were handed on as they are. */
class LargeAutomataTest {
    @Test
    void cpSatDoesNotWadeThroughRepeatsOfOneGrid() {
        Puzzle puzzle = PuzzleReader.parse("""
                {"box": "none", "size": 4, "givens": "....4...........", "clues": [
                {"type": "linear", "cells": ["r2c2", "r3c2", "r3c3", "r4c3", "r4c2", "r4c1", "r3c1"],
                 "coefficients": [2, 3, -1000, -1000, 2, 7, 1], "relation": "!=", "total": -4957},
                {"type": "renban", "cells": ["r4c1", "r3c2"]}, {"type": "modular", "cells": ["r4c4", "r3c3", "r4c3", "r4c2"]}]}""");

        Outcome outcome = Engine.CPSAT.create().prepare(puzzle).run(100, Deadline.NEVER, Search.DISCARD);

        assertThat(outcome.nodes()).isLessThan(50_000);
        assertThat(RandomPuzzles.solutions(Engine.CPSAT.create(), puzzle)).hasSize(6);
    }

    @Test
    void chocoTakesALargeAutomatonAsTables() {
        Puzzle open = PuzzleReader.parse("""
                {"size": 36, "clues": [{"type": "skyscraper", "cells": ["r1c1-r1c36"], "visible": 12}]}""");
        Grid any = new Generator(Engine.AUTO.create(), 1)
                .nextFilled(new PuzzleKind(Layout.classic(36), false, Set.of()), 1)
                .givens();
        // The first row is 1 to 11, and then falls from 36.
        int[] names = new int[37];
        IntStream.range(0, 36).forEach(cell -> names[any.digit(cell)] = cell < 11 ? cell + 1 : 47 - cell);
        Grid solution = Grid.of(36 * 36, cell -> names[any.digit(cell)]);
        ChocoSearch search = (ChocoSearch) Engine.CHOCO
                .create()
                .prepare(Puzzle.of(open.layout(), Grid.of(36 * 36, cell -> cell < 36 ? 0 : solution.digit(cell))));

        assertThat(search.model().getCstrs()).extracting(Constraint::getName).contains("automaton");
        assertThat(search.run(2, Deadline.NEVER, Search.DISCARD).solutions()).isEqualTo(1);
        assertThat(Engine.CHOCO.create().solve(Puzzle.of(open.layout(), any))).isEmpty();
    }
}
