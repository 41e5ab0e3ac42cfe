/** The JSON of f-puzzles, and the links that carry it. */
@NullMarked
package crosscheck.puzzles.format.fpuzzles;

import org.jspecify.annotations.NullMarked;
