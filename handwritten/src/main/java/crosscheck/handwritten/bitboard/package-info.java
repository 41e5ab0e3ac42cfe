/** The fastest solver of classic 9x9 puzzles that we can write. docs/bitboard.md explains it. */
@NullMarked
package crosscheck.handwritten.bitboard;

import org.jspecify.annotations.NullMarked;
