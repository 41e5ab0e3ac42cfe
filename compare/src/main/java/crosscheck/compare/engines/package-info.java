/** The list of engines. */
@NullMarked
package crosscheck.compare.engines;

import org.jspecify.annotations.NullMarked;
