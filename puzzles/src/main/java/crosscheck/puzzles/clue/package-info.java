/** A record for each kind of {@link crosscheck.puzzles.Clue} that is drawn on the board. docs/clues.md lists them. */
@NullMarked
package crosscheck.puzzles.clue;

import org.jspecify.annotations.NullMarked;
