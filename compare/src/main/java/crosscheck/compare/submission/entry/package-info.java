/**
 * The one search for a solver's entry point, in any language. A {@link crosscheck.compare.submission.entry.Host} lists what
 * can be called and makes the calls that it is told to make. Everything else is decided here.
 */
@NullMarked
package crosscheck.compare.submission.entry;

import org.jspecify.annotations.NullMarked;
