/** Users' files: which belong together, and what kind of subject each submission is. */
@NullMarked
package crosscheck.compare.runner.source;

import org.jspecify.annotations.NullMarked;
