/** Walkthroughs of a real engine's search, and why a puzzle has no solution or several: as text, JSON or a page. */
@NullMarked
package crosscheck.compare.teach.explain;

import org.jspecify.annotations.NullMarked;
