/** Replies, statuses and verdicts. The checker decides which answers are right, never a vote. */
@NullMarked
package crosscheck.compare.judge;

import org.jspecify.annotations.NullMarked;
