/** Nested values: JSON, and the arrays of program text. */
@NullMarked
package crosscheck.puzzles.format.json;

import org.jspecify.annotations.NullMarked;
