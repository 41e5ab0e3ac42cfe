/** Users' Java source: compiles it in memory, finds its entry point or its model, and calls it. */
@NullMarked
package crosscheck.compare.runner.source;

import org.jspecify.annotations.NullMarked;
