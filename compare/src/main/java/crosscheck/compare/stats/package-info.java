/** Turns results into figures and a verdict. */
@NullMarked
package crosscheck.compare.stats;

import org.jspecify.annotations.NullMarked;
