package crosscheck.compare.marking;

import java.nio.file.Path;
import java.util.Map;

/**
 * What one student handed in.
 *
 * @param files the files and folders, by the paths that their author gave them. The empty path is a folder that has all.
 * @param shown how the user knows the folder that they are in, with its last slash; or empty text
 * @param note what the teacher should know, such as that it was late; or empty text
 */
record HandIn(Student student, Map<String, Path> files, String shown, String note) {}
