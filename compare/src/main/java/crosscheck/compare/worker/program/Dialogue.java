package crosscheck.compare.worker.program;

import static java.util.stream.Collectors.joining;

import crosscheck.compare.judge.Cost;
import crosscheck.compare.judge.Detail;
import crosscheck.compare.judge.Reply;
import crosscheck.compare.judge.Reply.Ending;
import crosscheck.compare.worker.Counting;
import crosscheck.compare.worker.Terms;
import crosscheck.puzzles.Puzzle;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How one program is asked and understood. */
record Dialogue(Program program, Terms terms) {
    static final Reply SURPLUS =
            Reply.failed(Ending.NOT_UNDERSTOOD, "it printed more than one line per puzzle, or endless output");

    private static final Pattern OWN_TIME = Pattern.compile("[\\s,;]seconds=(\\d+(?:\\.\\d*)?(?:[eE][-+]?\\d+)?)$");

    RunningProgram start() {
        return program.start(terms.solutions());
    }

    /** Starts it on these puzzles, and ends its input. */
    RunningProgram startOn(List<Puzzle> puzzles) {
        RunningProgram run = start();
        run.sendLast(puzzles.stream().map(this::question).collect(joining("\n")));
        return run;
    }

    boolean supports(Puzzle puzzle) {
        return program.speaksJson() || terms.rules().admit(puzzle);
    }

    String question(Puzzle puzzle) {
        return program.question(puzzle, terms.solutions());
    }

    /** What an event says of the puzzle that was due. It has the measured cost, unless a line gives a time of its own. */
    Reply reply(RunningProgram run, RunningProgram.Event event, Puzzle puzzle, Cost measured) {
        return switch (event.kind()) {
            case LINE -> reply(event.text(), puzzle, measured);
            case SILENCE -> new Reply(Ending.OUT_OF_TIME, List.of(), measured, Detail.NONE);
            case END -> run.child().death("it");
            case FLOOD -> SURPLUS;
        };
    }

    private Reply reply(String line, Puzzle puzzle, Cost measured) {
        if (program.speaksJson()) {
            return JsonLines.reply(puzzle, terms.solutions(), line, measured);
        }
        Matcher time = OWN_TIME.matcher(line);
        boolean timesItself = time.find();
        String answer = timesItself ? line.substring(0, time.start()) : line;
        Cost cost = timesItself ? Cost.ofSeconds(Double.parseDouble(time.group(1))) : measured;
        return program.counting() == Counting.NONE
                ? ProgramLines.reply(puzzle, answer, cost)
                : ProgramLines.counted(puzzle, answer, terms.solutions(), cost);
    }
}
