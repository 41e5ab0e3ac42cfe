/** Child JVMs that never outlive this one, however it ends. */
@NullMarked
package crosscheck.compare.runner.process;

import org.jspecify.annotations.NullMarked;
