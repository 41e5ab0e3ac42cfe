/** What a run is and what it found, in memory and in a run folder. Every view is computed from these. */
@NullMarked
package crosscheck.compare.benchmark.store;

import org.jspecify.annotations.NullMarked;
