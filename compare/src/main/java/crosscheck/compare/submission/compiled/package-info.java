/** Users' Java: compiled in memory, and its host. */
@NullMarked
package crosscheck.compare.submission.compiled;

import org.jspecify.annotations.NullMarked;
