/** Words, numbers and tables as users read and write them. */
@NullMarked
package crosscheck.compare.text;

import org.jspecify.annotations.NullMarked;
