/** Shows a summary: on the terminal, as JSON and as a page. */
@NullMarked
package crosscheck.compare.report;

import org.jspecify.annotations.NullMarked;
