/** CSV, with a puzzle or a row in each record. */
@NullMarked
package crosscheck.puzzles.format.table;

import org.jspecify.annotations.NullMarked;
