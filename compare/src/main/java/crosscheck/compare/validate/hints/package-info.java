/** Names a solver's likely mistake from how it behaves on many puzzles. Where two stories fit, it says nothing. */
@NullMarked
package crosscheck.compare.validate.hints;

import org.jspecify.annotations.NullMarked;
