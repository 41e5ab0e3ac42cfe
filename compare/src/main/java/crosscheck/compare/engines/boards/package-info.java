/** Small boards on which each part of a clue's meaning matters. No class here knows one kind of clue from another. */
@NullMarked
package crosscheck.compare.engines.boards;

import org.jspecify.annotations.NullMarked;
