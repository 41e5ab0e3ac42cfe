/** Hunts for a fault in a user's solver, and shrinks it to a small reproducer. */
@NullMarked
package crosscheck.compare.validate;

import org.jspecify.annotations.NullMarked;
