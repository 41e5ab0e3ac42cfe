/** Shows a summary: on the terminal, as JSON and as a page. */
@NullMarked
package crosscheck.compare.benchmark.report;

import org.jspecify.annotations.NullMarked;
