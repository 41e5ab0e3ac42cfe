/** From the files that a user hands in to a subject. */
@NullMarked
package crosscheck.compare.submission;

import org.jspecify.annotations.NullMarked;
