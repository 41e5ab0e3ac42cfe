/** The engine that picks among the others. */
@NullMarked
package crosscheck.handwritten.auto;

import org.jspecify.annotations.NullMarked;
