/** Self-contained HTML pages. */
@NullMarked
package crosscheck.compare.page;

import org.jspecify.annotations.NullMarked;
