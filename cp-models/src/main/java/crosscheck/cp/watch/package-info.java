/** Lets a {@code SearchListener} watch a library's own search. */
@NullMarked
package crosscheck.cp.watch;

import org.jspecify.annotations.NullMarked;
