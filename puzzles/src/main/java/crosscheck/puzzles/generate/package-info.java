/** Makes puzzles: new ones, equivalents of old ones, and the bundled suites. */
@NullMarked
package crosscheck.puzzles.generate;

import org.jspecify.annotations.NullMarked;
