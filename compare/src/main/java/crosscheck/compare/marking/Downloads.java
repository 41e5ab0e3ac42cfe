package crosscheck.compare.marking;

import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows how Canvas and Moodle name what they hand over. */
final class Downloads {
    /** Canvas writes name_userid_fileid_File.java. Text that was typed in has no file id. */
    private static final Pattern CANVAS = Pattern.compile(
            "(?<name>.+?)_(?<late>(?i:late)_)?(?<id>\\d+)_(?:(?<upload>\\d{1,18})_(?<file>.+)|(?<typed>(?:text|link)\\.html))");

    /** Canvas adds a number, or a UUID, to the name of a file that the student has uploaded before. */
    private static final Pattern AGAIN =
            Pattern.compile("(?:-\\d{1,2}|-\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12})+(?=\\.\\w+$)");

    /** Moodle writes Name_id_assignsubmission_file_, for a folder or before the name of a file. */
    private static final Pattern MOODLE =
            Pattern.compile("(?<name>.+?)_(?<id>\\d+)_assignsubmission_(?<kind>[a-z]+)_?(?<file>.*)");

    /** One file or folder of a download. A later upload has a higher number. */
    private record Upload(
            Path path, String name, String id, String file, long number, boolean isLate, boolean isAgain) {}

    private Downloads() {}

    /** Whether most of these are named as in a download. */
    static boolean recognises(List<Path> paths) {
        return !paths.isEmpty()
                && 2 * paths.stream().filter(Downloads::isUpload).count() >= paths.size();
    }

    static boolean isUpload(Path path) {
        return upload(path).isPresent();
    }

    static boolean isUploadName(String name) {
        return CANVAS.matcher(name).matches() || MOODLE.matcher(name).matches();
    }

    /** A hand-in for each student who has an upload among these. */
    static List<HandIn> of(List<Path> paths) {
        Map<String, List<Upload>> byStudent = paths.stream()
                .flatMap(path -> upload(path).stream())
                .sorted(Comparator.comparingLong(Upload::number))
                .collect(groupingBy(upload -> upload.id + " " + upload.name));
        return byStudent.values().stream().map(Downloads::handIn).toList();
    }

    private static Optional<Upload> upload(Path path) {
        String text = String.valueOf(path.getFileName());
        Matcher moodle = MOODLE.matcher(text);
        if (moodle.matches()) {
            String file =
                    moodle.group("file").isEmpty() && !moodle.group("kind").equals("file")
                            ? moodle.group("kind")
                            : moodle.group("file");
            return Optional.of(new Upload(path, moodle.group("name"), moodle.group("id"), file, 0, false, false));
        }
        Matcher canvas = CANVAS.matcher(text);
        if (!canvas.matches() || Files.isDirectory(path)) {
            return Optional.empty();
        }
        boolean isTyped = canvas.group("typed") != null;
        String written = canvas.group(isTyped ? "typed" : "file");
        String file = AGAIN.matcher(written).replaceFirst("");
        long number = isTyped ? 0 : Long.parseLong(canvas.group("upload"));
        return Optional.of(new Upload(
                path,
                canvas.group("name"),
                canvas.group("id"),
                file,
                number,
                canvas.group("late") != null,
                !file.equals(written)));
    }

    private static HandIn handIn(List<Upload> uploads) {
        Map<String, Path> files = new TreeMap<>();
        Set<String> notes = new LinkedHashSet<>();
        for (Upload upload : uploads) {
            if (files.put(upload.file, upload.path) != null || upload.isAgain) {
                notes.add("resubmitted: the latest " + upload.file + " counts");
            }
        }
        Upload last = uploads.get(uploads.size() - 1);
        if (last.isLate) {
            notes.add("late");
        }
        return new HandIn(new Student(last.name, last.name, last.id), files, "", String.join("; ", notes));
    }
}
