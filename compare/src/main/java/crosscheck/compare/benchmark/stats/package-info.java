/** Turns results into figures and a verdict. */
@NullMarked
package crosscheck.compare.benchmark.stats;

import org.jspecify.annotations.NullMarked;
