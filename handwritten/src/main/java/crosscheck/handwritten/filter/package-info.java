/** What one rule allows of its cells' candidates: a filter for each kind of rule. */
@NullMarked
package crosscheck.handwritten.filter;

import org.jspecify.annotations.NullMarked;
