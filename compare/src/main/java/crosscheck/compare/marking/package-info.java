/** A class at once: who handed in what, the marks, and the feedback. */
@NullMarked
package crosscheck.compare.marking;

import org.jspecify.annotations.NullMarked;
