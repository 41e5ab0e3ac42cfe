package crosscheck.compare.teach.models;

import com.google.ortools.sat.CpModel;
import crosscheck.compare.teach.reading.AskedModel;
import crosscheck.compare.teach.reading.PostMethod;
import crosscheck.compare.teach.reading.StudentModel;
import crosscheck.puzzles.Puzzle;
import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.variables.IntVar;

/** A model that is asked in the test's own process. */
record NearbyModel(StudentModel model) implements AskedModel.Channel {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    static final class Choco {
        static BiConsumer<Model, IntVar[][]> body;

        static void post(Model model, IntVar[][] cells) {
            body.accept(model, cells);
        }
    }

    static final class CpSat {
        static BiConsumer<CpModel, com.google.ortools.sat.IntVar[][]> body;

        static void post(CpModel model, com.google.ortools.sat.IntVar[][] cells) {
            body.accept(model, cells);
        }
    }

    static StudentModel choco(BiConsumer<Model, IntVar[][]> body) {
        Choco.body = body;
        return of(Choco.class);
    }

    static StudentModel cpSat(BiConsumer<CpModel, com.google.ortools.sat.IntVar[][]> body) {
        CpSat.body = body;
        return of(CpSat.class);
    }

    private static StudentModel of(Class<?> type) {
        return new PostMethod(Arrays.stream(type.getDeclaredMethods())
                        .filter(method -> method.getName().equals("post"))
                        .findFirst()
                        .orElseThrow())
                .model();
    }

    static ModelCheck check(StudentModel model, List<Puzzle> input, int grids) {
        return Examination.of(new AskedModel(new NearbyModel(model), LIMIT), input, grids);
    }

    @Override
    public <T extends Serializable> T ask(AskedModel.Question<T> question, Duration limit) {
        return question.of(model);
    }

    /** Its time is the asking thread's. */
    @Override
    public long spentNanos() {
        return 0;
    }
}
