package crosscheck.compare.submission.script;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import crosscheck.compare.submission.source.Language;
import crosscheck.compare.submission.source.SolverNames;
import crosscheck.compare.submission.source.SourceFile;
import crosscheck.compare.worker.CompileException;
import crosscheck.compare.worker.Untested;
import crosscheck.compare.worker.process.ProcessorClock;
import crosscheck.compare.worker.process.Tool;
import crosscheck.puzzles.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/** Compiles C++ with its host, in a worker's scratch folder. Its text only suggests names: the compiler finds which calls are possible. */
final class CppBuild {
    private static final Duration LIMIT = Duration.ofSeconds(25);
    private static final int MOST_FUNCTIONS = 40;
    private static final Pattern FUNCTION = Pattern.compile(
            "(?:\\b(?:void|bool|int|auto)\\s|>)[\\s&]*(?:\\w+::)?(?!operator\\b)(\\w++)\\s*\\(((?:[^()]++|\\([^()]*\\))*+)\\)\\s*(?:const\\s*)?(?:noexcept\\s*)?\\{");
    private static final Pattern CLASS = Pattern.compile("(?m)(?<!>\\s{1,4})^(?:class|struct)\\s+(\\w+)\\s*[{:]");
    private static final Pattern GLOBAL = Pattern.compile("(?m)^(?:int|char) +(\\w+) *\\[\\w+] *\\[\\w+] *[=;,]");
    private static final Pattern BARE_VECTOR = Pattern.compile("(?<!std::)\\bvector *<");
    private static final Pattern WORD = Pattern.compile("(\\w+)");
    private static final Pattern POINTER = Pattern.compile("(?m)^\\w[\\w:<> ]*\\*+ *(\\w+) *[=;]");

    /** What LeetCode includes, of all that a solver is likely to use. */
    private static final String IMPLIED = Pattern.compile(" ")
            .splitAsStream(
                    "algorithm bitset cassert cctype climits cmath cstdint cstring iostream map numeric queue set stack tuple unordered_map unordered_set")
            .map(header -> "#include <" + header + ">\n")
            .collect(joining("", "", "using namespace std;\n"));

    private CppBuild() {}

    static byte[] executable(List<SourceFile> files) throws IOException {
        SourceFile first = files.get(0);
        String code = first.code();
        boolean implies = BARE_VECTOR.matcher(code).find() || found(CLASS, code).contains("Solution");
        Files.writeString(Path.of("crosscheck-solver.h"), (implies ? IMPLIED : "") + "#include CROSSCHECK_FILE\n");
        Files.writeString(
                Path.of("crosscheck-members.h"),
                members(code, files.stream().map(SourceFile::code).collect(joining("\n"))));
        Files.writeString(Path.of("crosscheck-host.cpp"), ProcessHost.source("host.cpp"));
        Deadline deadline = ProcessorClock.after(LIMIT);
        String errors = "";
        // The later standard has names, such as "numbers", that older code uses for its own.
        for (String standard : List.of("-std=gnu++17", "-std=gnu++20")) {
            List<String> options =
                    new ArrayList<>(List.of(standard, "-O2", "-o", CppCode.PROGRAM, "crosscheck-host.cpp"));
            files.stream().skip(1).forEach(other -> options.add(other.file().getPath()));
            Tool.Ran ran = compile(first, options, deadline);
            if (ran.status() == 0) {
                return Files.readAllBytes(Path.of(CppCode.PROGRAM));
            }
            errors = ran.err();
        }
        // A missing brace would be reported in the host, so the file's own errors come first.
        Tool.Ran alone =
                compile(first, List.of("-std=gnu++20", "-fsyntax-only", "-xc++", "crosscheck-solver.h"), deadline);
        throw new CompileException((alone.status() == 0 ? errors : alone.err())
                        .replaceAll("(?m)^(In file included| +from |.*: In [a-z ]*function).*\n", "")
                + "\n");
    }

    private static Tool.Ran compile(SourceFile first, List<String> options, Deadline deadline) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Language.CPP.tool(), "-w", "-fmax-errors=10", "-DCROSSCHECK_FILE=\"" + first.file() + "\""));
        command.addAll(options);
        Tool.Ran ran = Tool.run(new ProcessBuilder(command), input -> {}, deadline);
        if (ran.wasStopped()) {
            throw new Untested("it did not compile in " + LIMIT.toSeconds() + " seconds of processor time", "");
        }
        return ran;
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    /** A macro of the host for each function that is defined anywhere, and each class and array that the first file knows. */
    private static String members(String own, String all) {
        StringBuilder members = new StringBuilder();
        Map<String, List<MatchResult>> functions = FUNCTION.matcher(all)
                .results()
                .collect(groupingBy(match -> match.group(1), LinkedHashMap::new, Collectors.toList()));
        // A function may change what it indexes or calls a method of, and any global pointer that it names.
        Pattern changed = Pattern.compile(found(POINTER, all).stream()
                .map(pointer -> "|" + pointer + "\\b")
                .collect(joining("", "\\b(\\w+(?=\\s*[\\[.])", ")")));
        functions.forEach((name, definitions) -> {
            String facts = "R\"(\"uses\": %s, \"changes\": %s)\""
                    .formatted(words(WORD, definitions, all), words(changed, definitions, all));
            members.append("crosscheck::mention(\"%s\", %s);\n".formatted(name, facts));
            if (!name.equals("main") && (functions.size() <= MOST_FUNCTIONS || SolverNames.isForSolving(name))) {
                members.append("#ifndef %s\nCROSSCHECK_FUNCTION(%1$s, %s)\n".formatted(name, facts));
                found(CLASS, own)
                        .forEach(owner ->
                                members.append("CROSSCHECK_METHOD(%s, %s, %s)\n".formatted(owner, name, facts)));
                members.append("#endif\n");
            }
        });
        found(GLOBAL, own).forEach(board -> members.append("crosscheck::variable(\"%s\", ::%1$s);\n".formatted(board)));
        return members.toString();
    }

    /** As a JSON array, such words in the bodies of a function as are not its parameters. */
    private static String words(Pattern word, List<MatchResult> definitions, String code) {
        Set<String> words = new TreeSet<>();
        for (MatchResult definition : definitions) {
            int end = definition.end();
            for (int depth = 1; depth > 0 && end < code.length(); end++) {
                depth += code.charAt(end) == '{' ? 1 : code.charAt(end) == '}' ? -1 : 0;
            }
            List<String> parameters = found(WORD, definition.group(2));
            found(word, code.substring(definition.end(), end)).stream()
                    .filter(each -> !parameters.contains(each))
                    .forEach(words::add);
        }
        return JsonMapper.shared().writeValueAsString(words);
    }
}
