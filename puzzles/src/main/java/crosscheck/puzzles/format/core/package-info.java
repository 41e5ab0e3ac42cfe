/** What every family of formats is written with: lines, cells, rows and boards. */
@NullMarked
package crosscheck.puzzles.format.core;

import org.jspecify.annotations.NullMarked;
