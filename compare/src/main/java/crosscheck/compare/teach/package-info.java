/** Tools for a modelling course: what each level of propagation achieves, and whether a student's model is right. */
@NullMarked
package crosscheck.compare.teach;

import org.jspecify.annotations.NullMarked;
