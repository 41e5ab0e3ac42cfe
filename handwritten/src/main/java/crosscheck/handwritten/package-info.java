/** Our own search: a ladder of solvers from the plain to the fast. */
@NullMarked
package crosscheck.handwritten;

import org.jspecify.annotations.NullMarked;
