package crosscheck.compare.runner.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import crosscheck.compare.runner.compiled.CompileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;

/** Compiles a C++ solver with its driver. Its text only suggests names: the compiler finds which calls are possible. */
final class CppBuild {
    private static final String NOT_LINKED = " does not link with the files beside it, which must define this once: ";
    private static final Pattern LINKER = Pattern.compile(
            "(?:undefined reference to|multiple definition of|duplicate symbol|Undefined symbols.*)\\s+[`'\"]([^'\"]+)");
    private static final Pattern FUNCTION = Pattern.compile(
            "(?i)(?:void|bool|int|auto|>)\\s*\\b(\\w*(?:solve|sudoku|backtrack|fill|dfs|helper)\\w*)\\s*\\(");
    private static final Pattern SOLVING = Pattern.compile("(?i)(?!is|print).*(solve(?!d).*|sudoku|backtrack.*)");
    private static final Pattern CLASS = Pattern.compile("(?m)(?<!>\\s{1,4})^(?:class|struct)\\s+(\\w+)\\s*[{:]");
    private static final Pattern BARE_VECTOR = Pattern.compile("(?<!std::)\\bvector *<");
    private static final Pattern TABLE =
            Pattern.compile("(?m)^(?!const|#|using|typedef)\\w[^(){}\\n]*(\\[|>\\s*\\w+\\s*[;=,]|>\\s*\\w+\\(\\d)");
    private static final Pattern GLOBAL = Pattern.compile("(?m)^(?:int|char) +(\\w+) *\\[\\w+] *\\[\\w+] *[=;,]");

    /** What LeetCode includes, of all that a solver is likely to use. */
    private static final String IMPLIED = Pattern.compile(" ")
            .splitAsStream(
                    "algorithm bitset cassert cctype climits cmath cstdint cstring iostream map numeric queue set stack tuple unordered_map unordered_set")
            .map(header -> "#include <" + header + ">\n")
            .collect(joining("", "", "using namespace std;\n"));

    private CppBuild() {}

    static byte[] executable(Path file, IOSupplier<List<Path>> partners) throws IOException {
        try {
            return linked(file, List.of());
        } catch (CompileException alone) {
            List<Path> others = String.valueOf(alone.getMessage()).contains(NOT_LINKED) ? partners.get() : List.of();
            if (others.isEmpty()) {
                throw alone;
            }
            return linked(file, others);
        }
    }

    private static byte[] linked(Path file, List<Path> others) throws IOException {
        String text = CppText.of(file);
        Path folder = Files.createTempDirectory(Path.of(System.getProperty("java.io.tmpdir")), "crosscheck")
                .toAbsolutePath();
        try {
            boolean implies =
                    BARE_VECTOR.matcher(text).find() || found(CLASS, text).contains("Solution");
            Files.writeString(
                    folder.resolve("crosscheck-solver.h"), (implies ? IMPLIED : "") + "#include CROSSCHECK_FILE\n");
            Files.writeString(folder.resolve("crosscheck-ways.h"), ways(file, others));
            Files.writeString(folder.resolve("driver.cpp"), Language.CPP.driver());
            // The later standard has names, such as "numbers", that older code uses for its own.
            String errors = "";
            for (String standard : List.of("-std=gnu++17", "-std=gnu++20")) {
                List<String> command =
                        new ArrayList<>(List.of(Language.CPP.tool, standard, "-O2", "-w", "-o", "solver"));
                command.addAll(List.of("-DCROSSCHECK_FILE=\"" + file.toAbsolutePath() + "\"", "driver.cpp"));
                others.forEach(other -> command.add(other.toAbsolutePath().toString()));
                Process compiler = new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .start();
                errors = new String(compiler.getInputStream().readAllBytes(), UTF_8);
                if (compiler.onExit().join().exitValue() == 0) {
                    return Files.readAllBytes(folder.resolve("solver"));
                }
                List<String> symbols = found(LINKER, errors);
                if (!symbols.isEmpty()) {
                    throw new CompileException(file + NOT_LINKED + symbols.get(0) + "\n");
                }
            }
            throw new CompileException(errors.replaceAll("(?m)^(In file included| +from ).*\n", ""));
        } finally {
            FileUtils.deleteQuietly(folder.toFile());
        }
    }

    private static List<String> found(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    /**
     * A function is defined after its helpers, so the last that is named for solving is taken for the solver. Headers
     * allow any order, so with them it must be the only one.
     */
    private static String ways(Path file, List<Path> others) {
        List<Path> unit = CppText.unit(file);
        String text = unit.stream().map(CppText::of).collect(joining("\n"));
        boolean hasTables = Stream.concat(unit.stream(), others.stream())
                .anyMatch(each -> TABLE.matcher(CppText.of(each)).find());
        List<String> functions = new ArrayList<>(found(FUNCTION, text));
        Collections.reverse(functions);
        functions.sort(Comparator.comparing((String name) -> !name.equals("solveSudoku"))
                .thenComparing(SOLVING.asMatchPredicate().negate()::test));
        boolean isClear = unit.size() == 1
                || functions.stream().filter(SOLVING.asMatchPredicate()).count() == 1;
        StringBuilder ways = new StringBuilder("crosscheck::hasTables = " + hasTables + ";\n");
        for (String name : functions) {
            int trust = isClear
                            && name.equals(functions.get(0))
                            && SOLVING.matcher(name).matches()
                    ? 1
                    : 0;
            for (String owner : found(CLASS, text)) {
                ways.append("CROSSCHECK_METHOD(%s, %s, %s)\n"
                        .formatted(owner, name, (owner + name).equals("SolutionsolveSudoku") ? 2 : trust));
            }
            ways.append("CROSSCHECK_FUNCTION(%s, %s)\n".formatted(name, trust));
            found(GLOBAL, text).forEach(board -> ways.append("CROSSCHECK_GLOBAL(%s, %s)\n".formatted(board, name)));
        }
        return ways.toString();
    }
}
