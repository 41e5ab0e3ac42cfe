/** What each level of propagation achieves, with no search. */
@NullMarked
package crosscheck.compare.teach.levels;

import org.jspecify.annotations.NullMarked;
