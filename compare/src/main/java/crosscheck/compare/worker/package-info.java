/** One process per engine: it warms up, times its own solves, and is replaced when it hangs or dies. */
@NullMarked
package crosscheck.compare.worker;

import org.jspecify.annotations.NullMarked;
