package crosscheck.compare.benchmark.store;

import crosscheck.compare.judge.Ruling;
import crosscheck.puzzles.Puzzle;
import crosscheck.puzzles.format.Origin;
import java.util.Optional;

/**
 * One puzzle in one round, with the judge's ruling on every engine. Both numbers count from 0.
 *
 * @param board the board as it was solved; kept only where something went wrong or time ran out
 */
public record Trial(int puzzle, int round, Origin origin, Optional<Puzzle> board, Ruling ruling) {}
