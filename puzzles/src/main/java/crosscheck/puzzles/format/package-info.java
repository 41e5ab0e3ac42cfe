/** Reads puzzles as people save them, and writes them. */
@NullMarked
package crosscheck.puzzles.format;

import org.jspecify.annotations.NullMarked;
