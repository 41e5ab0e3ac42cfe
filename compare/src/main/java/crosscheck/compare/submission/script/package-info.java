/** The hosts of Python, JavaScript and C++. Each is a small program in its own language. */
@NullMarked
package crosscheck.compare.submission.script;

import org.jspecify.annotations.NullMarked;
