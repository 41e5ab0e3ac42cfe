/** The results of validation as text, as JSON and as a report for CI systems. */
@NullMarked
package crosscheck.compare.validate.output;

import org.jspecify.annotations.NullMarked;
