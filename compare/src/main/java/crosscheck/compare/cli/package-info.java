/** The command line: a class per command, each a thin layer over the other packages. */
@NullMarked
package crosscheck.compare.cli;

import org.jspecify.annotations.NullMarked;
