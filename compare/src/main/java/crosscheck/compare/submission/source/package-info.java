/** Users' files, and which of them belong together. */
@NullMarked
package crosscheck.compare.submission.source;

import org.jspecify.annotations.NullMarked;
