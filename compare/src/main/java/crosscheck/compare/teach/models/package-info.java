/** Whether a student's model says exactly what the rules say. */
@NullMarked
package crosscheck.compare.teach.models;

import org.jspecify.annotations.NullMarked;
