/** Solvers in Python, JavaScript and C++. A small driver in each language makes a program of them. */
@NullMarked
package crosscheck.compare.runner.script;

import org.jspecify.annotations.NullMarked;
