/** The list of engines, and their use in this process: solving, counting and making puzzles. */
@NullMarked
package crosscheck.compare.engines;

import org.jspecify.annotations.NullMarked;
