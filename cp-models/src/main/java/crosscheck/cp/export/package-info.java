/** The rules of a puzzle, written as a model for solvers outside this program. */
@NullMarked
package crosscheck.cp.export;

import org.jspecify.annotations.NullMarked;
