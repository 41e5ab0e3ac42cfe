/** Decides which answers are right. The checker decides, never a vote. */
@NullMarked
package crosscheck.compare.judge;

import org.jspecify.annotations.NullMarked;
