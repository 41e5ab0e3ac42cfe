package crosscheck.compare.runner.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;

import crosscheck.compare.runner.script.CppText;
import crosscheck.compare.runner.script.Language;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * What the text of a Python, JavaScript or C++ file tells of its place in a project.
 *
 * @param solvers the functions named for solving that it defines
 * @param imports the files that it imports or includes, without their folders and endings
 */
record ScriptFile(Path file, String text, Set<String> solvers, Set<String> imports) {
    private static final Pattern DEFINES = Pattern.compile(
            "(?i)\\b(?=\\w*(?:solve(?!d)|backtrack)|(?:find_?)?solution|(?-i:sudoku)\\b)(?!is|print|show|display|check|test)\\w++(?:(?<=def \\w{1,80})"
                    + "|(?=\\s*\\([^()]*\\)\\s*(?:const\\s*)?\\{|\\s*=\\s*(?:function|\\([^()]*\\)\\s*=>)))");
    private static final Pattern IMPORT = Pattern.compile("(?m)^\\s*(?:from +\\S+|import .*)|require\\([^)]*");
    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*\\(");

    static ScriptFile of(Path file) {
        boolean isCpp = Language.of(file).orElseThrow() == Language.CPP;
        String text = isCpp ? CppText.of(file) : Uncheck.get(() -> Files.readString(file, ISO_8859_1));
        Stream<String> imports = isCpp
                ? CppText.unit(file).stream().map(ScriptFile::stem)
                : IMPORT.matcher(text)
                        .results()
                        .flatMap(line -> Stream.of(line.group().split("[^\\w-]+")));
        return new ScriptFile(
                file,
                text,
                DEFINES.matcher(text).results().map(MatchResult::group).collect(toSet()),
                imports.collect(toSet()));
    }

    /**
     * A submission for each file that defines a solver and is not just a helper of another such. Where a project defines
     * none, one for each file at its top.
     *
     * @param sign what the text of a project must show somewhere
     */
    static List<Sources> submissions(List<ScriptFile> all, Pattern sign) {
        List<List<ScriptFile>> projects = all.stream()
                .map(file -> file.needs(all))
                .filter(project -> project.stream()
                        .anyMatch(file -> sign.matcher(file.file.getFileName() + " " + file.text)
                                .find()))
                .filter(project ->
                        project.get(0).definesSolver() || project.stream().noneMatch(ScriptFile::definesSolver))
                .toList();
        return projects.stream()
                .filter(project -> projects.stream()
                        .noneMatch(other -> other.contains(project.get(0)) && !project.contains(other.get(0))))
                .map(project -> new Sources(
                        project.get(0).file,
                        project.stream().map(ScriptFile::file).toList()))
                .toList();
    }

    private static String stem(Path file) {
        return FilenameUtils.getBaseName(file.toString());
    }

    boolean definesSolver() {
        return !solvers.isEmpty();
    }

    /** Whether it can be linked with the other: it is C++ with no {@code main}, and neither a rival nor included already. */
    boolean mayComplete(ScriptFile other) {
        return Language.of(file).orElseThrow() == Language.CPP
                && isBeside(other)
                && !MAIN.matcher(text).find()
                && Collections.disjoint(solvers, other.solvers)
                && !CppText.unit(other.file).contains(CppText.unit(file).get(0));
    }

    private boolean isBeside(ScriptFile other) {
        return Objects.equals(file.getParent(), other.file.getParent())
                && Language.of(file).equals(Language.of(other.file));
    }

    private boolean uses(ScriptFile other) {
        return isBeside(other) && (imports.contains(stem(other.file)) || servesInCpp(other));
    }

    /** C++ with no solver belongs with one whose header it shares, or which it calls and can be linked with. */
    private boolean servesInCpp(ScriptFile other) {
        return Language.of(file).orElseThrow() == Language.CPP
                && !definesSolver()
                && other.definesSolver()
                && (!Collections.disjoint(imports, other.imports)
                        || (other.solvers.stream().anyMatch(name -> text.contains(name + "("))
                                && other.mayComplete(this)));
    }

    /** This file, and then those that it uses, however indirectly. */
    private List<ScriptFile> needs(List<ScriptFile> all) {
        List<ScriptFile> needed = new ArrayList<>(List.of(this));
        for (int next = 0; next < needed.size(); next++) {
            ScriptFile user = needed.get(next);
            needed.addAll(all.stream()
                    .filter(other -> user.uses(other) && !needed.contains(other))
                    .toList());
        }
        return needed;
    }
}
