package crosscheck.compare.submission.script;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import crosscheck.compare.submission.source.Language;
import crosscheck.compare.submission.source.SolverNames;
import crosscheck.compare.submission.source.SourceFile;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** Writes the code that tells a host of C or C++ what a solver defines. Its text only suggests names: the compiler finds which calls are possible. */
final class NativeMembers {
    private static final int MOST_FUNCTIONS = 40;
    private static final Pattern FUNCTION = Pattern.compile(
            "(?:\\b(?:void|bool|_Bool|char|short|int|long|unsigned|size_t|auto)\\s|>)[\\s&]*(?:\\w+::)?(?!operator\\b)(\\w++)\\s*\\(((?:[^()]++|\\([^()]*\\))*+)\\)\\s*(?:const\\s*)?(?:noexcept\\s*)?\\{");
    private static final Pattern CLASS = Pattern.compile("(?m)(?<!>\\s{1,4})^(?:class|struct)\\s+(\\w+)\\s*[{:]");
    private static final Pattern GLOBAL =
            Pattern.compile("(?m)^(?:static +)?(?:int|char) +(\\w+) *\\[\\w+] *\\[\\w+]\\s*[=;,]");
    private static final Pattern WORD = Pattern.compile("(\\w+)");
    private static final Pattern POINTER = Pattern.compile("(?m)^\\w[\\w:<> ]*\\*+ *(\\w+) *[=;]");
    private static final Pattern PARAMETER = Pattern.compile("[\\s*](\\w+)\\)?\\s*(?:\\[[^\\]]*]\\s*)*(?:,|$)");

    /** The code of the first file, and that of all. */
    private final String own;

    private final String all;
    private final Map<String, List<MatchResult>> functions;

    /** A function may change what it indexes or calls a method of, and any global pointer that it names. */
    private final Pattern changed;

    NativeMembers(List<SourceFile> files) {
        own = files.get(0).code();
        all = files.get(0).language() == Language.C
                ? own
                : files.stream().map(SourceFile::code).collect(joining("\n"));
        functions = FUNCTION.matcher(all)
                .results()
                .collect(groupingBy(match -> match.group(1), LinkedHashMap::new, Collectors.toList()));
        changed = Pattern.compile(found(POINTER, all).stream()
                .map(pointer -> "|" + pointer + "\\b")
                .collect(joining("", "\\b(\\w+(?=\\s*[\\[.])", ")")));
    }

    /** Whether it is written as LeetCode's template is, which needs no includes. */
    boolean isForLeetCode() {
        return found(CLASS, own).contains("Solution")
                || (functions.containsKey("solveSudoku") && !own.contains("include"));
    }

    /** A macro of host.cpp for each function that is defined anywhere, and each class and array that the first file knows. */
    String inCpp() {
        StringBuilder members = new StringBuilder();
        for (String name : functions.keySet()) {
            members.append("crosscheck::mention(\"%s\", %s);\n".formatted(name, facts(name)));
            if (isOffered(name)) {
                members.append("#ifndef %s\nCROSSCHECK_FUNCTION(%1$s, %s)\n".formatted(name, facts(name)));
                found(CLASS, own)
                        .forEach(owner ->
                                members.append("CROSSCHECK_METHOD(%s, %s, %s)\n".formatted(owner, name, facts(name))));
                members.append("#endif\n");
            }
        }
        found(GLOBAL, own).forEach(board -> members.append("crosscheck::variable(\"%s\", ::%1$s);\n".formatted(board)));
        return members.toString();
    }

    /** For members.c: a function with the parameters of each function of the first file, which describes them to the host. */
    String inC() {
        StringBuilder describers = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        functions.forEach((name, definitions) -> {
            String declared = definitions.get(0).group(2).strip();
            List<String> parameters = PARAMETER
                    .matcher(declared)
                    .results()
                    .map(match -> match.group(1))
                    .toList();
            if (isOffered(name)
                    && parameters.size() == (declared.matches("|void") ? 0 : declared.split(",", -1).length)) {
                describers.append(
                        "static void crosscheck_%s(%s) { crosscheck_add(\"FUNCTION\", \"%1$s\", %s, %1$s, CROSSCHECK_RESULT(%1$s(%s)), %s, (CrosscheckParameter[]) {%s{0}}); }\n"
                                .formatted(
                                        name,
                                        declared,
                                        facts(name),
                                        String.join(", ", parameters),
                                        parameters.size(),
                                        parameters.stream()
                                                .map("CROSSCHECK_PARAMETER(%s), "::formatted)
                                                .collect(joining())));
                calls.append(
                        "{ void (*volatile describe)() = (void (*)()) crosscheck_%s; describe(); }\n".formatted(name));
            } else {
                calls.append("crosscheck_add(\"HIDDEN\", \"%s\", %s, 0, 0, 0, 0);\n".formatted(name, facts(name)));
            }
        });
        found(GLOBAL, own).forEach(board -> calls.append("CROSSCHECK_VARIABLE(%s)\n".formatted(board)));
        return describers + "void crosscheck_find_members(void) {\n" + calls + "}\n";
    }

    private boolean isOffered(String name) {
        return !name.equals("main") && (functions.size() <= MOST_FUNCTIONS || SolverNames.isForSolving(name));
    }

    /** What a function uses and changes, as members of a JSON object, in a string literal. */
    private String facts(String name) {
        JsonMapper json = JsonMapper.shared();
        return json.writeValueAsString("\"uses\": %s, \"changes\": %s"
                .formatted(json.writeValueAsString(words(WORD, name)), json.writeValueAsString(words(changed, name))));
    }

    /** Such words in the bodies of a function as are not its parameters. */
    private Set<String> words(Pattern word, String function) {
        Set<String> words = new TreeSet<>();
        for (MatchResult definition : functions.getOrDefault(function, List.of())) {
            int end = definition.end();
            for (int depth = 1; depth > 0 && end < all.length(); end++) {
                depth += all.charAt(end) == '{' ? 1 : all.charAt(end) == '}' ? -1 : 0;
            }
            List<String> parameters = found(WORD, definition.group(2));
            found(word, all.substring(definition.end(), end)).stream()
                    .filter(each -> !parameters.contains(each))
                    .forEach(words::add);
        }
        return words;
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }
}
