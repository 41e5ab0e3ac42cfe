/**
 * Puts puzzles to a user's solver in a child JVM, and marks its answers. A <b>sitting</b> is a sequence of puzzles that
 * the solver meets from a fresh start: newly loaded classes, or a new run of its program.
 */
@NullMarked
package crosscheck.compare.validate.exam;

import org.jspecify.annotations.NullMarked;
