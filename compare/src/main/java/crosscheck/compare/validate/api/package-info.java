/** Validation from a user's own tests, in their process. {@link crosscheck.compare.validate.api.SolverCheck} is all of its API. */
@NullMarked
package crosscheck.compare.validate.api;

import org.jspecify.annotations.NullMarked;
