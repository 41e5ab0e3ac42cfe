/**
 * Puts puzzles with known answers to a subject. A <b>session</b> is a sequence of puzzles that it meets from a fresh
 * start: newly loaded classes, or a new run of its program.
 */
@NullMarked
package crosscheck.compare.validate.session;

import org.jspecify.annotations.NullMarked;
