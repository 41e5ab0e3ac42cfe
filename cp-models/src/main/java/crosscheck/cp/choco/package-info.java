/** Models for the Choco solver. */
@NullMarked
package crosscheck.cp.choco;

import org.jspecify.annotations.NullMarked;
