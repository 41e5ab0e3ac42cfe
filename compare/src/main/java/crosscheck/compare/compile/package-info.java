/** Compiles users' Java source in memory. */
@NullMarked
package crosscheck.compare.compile;

import org.jspecify.annotations.NullMarked;
