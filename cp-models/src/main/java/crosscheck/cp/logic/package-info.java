/** A model of any library as logic about integers, so that claims about all of its solutions can be proved. */
@NullMarked
package crosscheck.cp.logic;

import org.jspecify.annotations.NullMarked;
