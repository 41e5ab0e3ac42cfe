/** The puzzles that a solver is validated on, with their expected answers. */
@NullMarked
package crosscheck.compare.validate.puzzles;

import org.jspecify.annotations.NullMarked;
