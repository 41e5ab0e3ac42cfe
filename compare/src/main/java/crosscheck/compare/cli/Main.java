package crosscheck.compare.cli;

import static java.util.Objects.requireNonNull;

import crosscheck.compare.compile.CompileException;
import crosscheck.compare.engines.Engine;
import crosscheck.compare.judge.Task;
import crosscheck.compare.process.Shutdown;
import crosscheck.compare.results.Shard;
import crosscheck.compare.text.Durations;
import crosscheck.cp.choco.Level;
import crosscheck.puzzles.BadInputException;
import crosscheck.puzzles.BoxShape;
import crosscheck.puzzles.Choice;
import crosscheck.puzzles.Variant;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** The {@code crosscheck} program. */
public final class Main {
    static final List<String> COMMANDS = List.of(
            "compare",
            "report",
            "solve",
            "count",
            "validate",
            "explain",
            "levels",
            "check-model",
            "generate",
            "convert",
            "jmh",
            "engines",
            "completion");

    private Main() {}

    public static void main(String[] args) {
        Streams streams = Streams.standard();
        try {
            System.exit(run(streams, args));
        } catch (OutOfMemoryError e) {
            streams.complain("out of memory; allow more with JAVA_OPTS=-Xmx8g, or take fewer puzzles");
            System.exit(ExitStatus.BAD_INPUT);
        }
    }

    private static Callable<Integer> command(String name, Streams streams) {
        return switch (name) {
            case "compare" -> new CompareCommand(streams);
            case "report" -> new ReportCommand(streams);
            case "solve" -> new SolveCommand(streams);
            case "count" -> new CountCommand(streams);
            case "validate" -> new ValidateCommand(streams);
            case "explain" -> new ExplainCommand(streams);
            case "levels" -> new LevelsCommand(streams);
            case "check-model" -> new CheckModelCommand(streams);
            case "generate" -> new GenerateCommand(streams);
            case "convert" -> new ConvertCommand(streams);
            case "jmh" -> new JmhCommand(streams);
            case "completion" -> new CompletionCommand(streams, () -> commandLine(streams, COMMANDS));
            case "engines" -> new EnginesCommand(streams);
            default -> throw new IllegalArgumentException(name);
        };
    }

    /** Runs a command line, and returns its exit status. */
    static int run(Streams streams, String... args) {
        int status = isPlainSolve(args) ? solve(streams, List.of(args).subList(1, args.length)) : parse(streams, args);
        try {
            streams.out().flush();
        } catch (IOException e) {
            return status == ExitStatus.OK ? failed(e, streams) : status;
        }
        return status;
    }

    /** Setting up the parser takes longer than starting the JVM, and a solve with no option has nothing to parse. */
    private static boolean isPlainSolve(String... args) {
        for (String arg : args) {
            if (arg.startsWith("-") && arg.length() > 1) {
                return false;
            }
        }
        return args.length > 1 && args[0].equals("solve");
    }

    private static int solve(Streams streams, List<String> inputs) {
        try {
            return new SolveCommand(streams).answer(inputs);
        } catch (IOException | InterruptedException | ExecutionException | RuntimeException e) {
            return failed(e, streams);
        }
    }

    private static int parse(Streams streams, String... args) {
        CommandLine line =
                commandLine(streams, args.length > 0 && COMMANDS.contains(args[0]) ? List.of(args[0]) : COMMANDS);
        if (args.length == 0) {
            line.usage(streams.err());
            return ExitStatus.BAD_INPUT;
        }
        return line.execute(args);
    }

    /** Describing a command takes milliseconds, so only those that can be needed are named. */
    private static CommandLine commandLine(Streams streams, List<String> names) {
        CommandSpec root = CommandSpec.create().name("crosscheck");
        root.usageMessage()
                .description("Solve the same Sudoku with several solvers, check that they agree, and time them.");
        root.version("crosscheck " + Main.class.getPackage().getImplementationVersion());
        root.addOption(OptionSpec.builder("--version")
                .versionHelp(true)
                .description("Print the version.")
                .build());
        addHelp(root);
        for (String name : names) {
            root.addSubcommand(name, addHelp(CommandSpec.forAnnotatedObject(command(name, streams))));
        }
        return new CommandLine(root)
                .registerConverter(Duration.class, plainly(Durations::parse))
                .registerConverter(BoxShape.class, plainly(BoxShape::parse))
                .registerConverter(Variant.class, plainly(Variant::named))
                .registerConverter(Shard.class, plainly(Shard::parse))
                .registerConverter(Engine.class, plainly(Engine::named))
                .registerConverter(Level.class, plainly(Level::named))
                .registerConverter(Task.class, plainly(name -> Choice.named(name, "task", Task.values())))
                .registerConverter(
                        ConvertCommand.Form.class,
                        plainly(name -> Choice.named(name, "form", ConvertCommand.Form.values())))
                .setExpandAtFiles(false)
                .setOut(new PrintWriter(streams.out()))
                .setErr(streams.err())
                .setParameterExceptionHandler((e, args) -> misused(e, streams))
                .setExecutionExceptionHandler((e, line, parsed) -> failed(e, streams));
    }

    private static CommandSpec addHelp(CommandSpec command) {
        command.usageMessage().sortOptions(false).abbreviateSynopsis(true).width(100);
        return command.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Print this help.")
                .build());
    }

    /** A converter whose refusal is shown in our words alone. */
    private static <T> CommandLine.ITypeConverter<T> plainly(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (BadInputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    private static int misused(ParameterException e, Streams streams) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        streams.complain(String.valueOf(e.getMessage())
                        .replaceFirst("^Unmatched arguments? (?:at|from) index 0: ('[^']*').*", "unknown command $1")
                + (command.parent() == null
                        ? "; the commands are " + String.join(", ", COMMANDS)
                        : " (see " + command.qualifiedName() + " --help)"));
        return ExitStatus.BAD_INPUT;
    }

    private static int failed(Exception e, Streams streams) {
        Throwable cause =
                e instanceof UncheckedIOException || e instanceof ExecutionException ? requireNonNull(e.getCause()) : e;
        if (Streams.isClosedPipe(cause)) {
            return ExitStatus.OK;
        }
        if (cause instanceof Shutdown.Requested) {
            // The JVM is ending, and the signal sets its status.
            return ExitStatus.INCOMPLETE;
        }
        if (cause instanceof CompileException) {
            streams.err().append(cause.getMessage()).flush();
        } else if (cause instanceof NoSuchFileException) {
            streams.complain(cause.getMessage() + ": no such file");
        } else if (cause instanceof AccessDeniedException) {
            streams.complain(cause.getMessage() + ": permission denied");
        } else if (cause instanceof BadInputException || cause instanceof IOException) {
            streams.complain(String.valueOf(cause.getMessage()));
        } else {
            // A fault of ours, which a bug report will need in full.
            cause.printStackTrace(streams.err());
            return ExitStatus.WRONG;
        }
        return ExitStatus.BAD_INPUT;
    }
}
