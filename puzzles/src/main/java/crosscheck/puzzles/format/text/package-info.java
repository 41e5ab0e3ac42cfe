/** Plain text, with a puzzle or a row on each line. */
@NullMarked
package crosscheck.puzzles.format.text;

import org.jspecify.annotations.NullMarked;
