/** Phrases, numbers, tables and self-contained pages, as users read and write them. */
@NullMarked
package crosscheck.compare.output;

import org.jspecify.annotations.NullMarked;
