/** Marking many submissions at once, for any command that gives each a verdict. */
@NullMarked
package crosscheck.compare.marking;

import org.jspecify.annotations.NullMarked;
