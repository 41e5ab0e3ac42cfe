/** The rules as constraint models, for Choco and for OR-Tools CP-SAT. */
@NullMarked
package crosscheck.cp;

import org.jspecify.annotations.NullMarked;
