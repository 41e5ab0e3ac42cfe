package crosscheck.compare;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import crosscheck.compare.runner.Worker;
import crosscheck.compare.runner.process.ChildJvm;
import crosscheck.puzzles.Checker;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("crosscheck");

    /** Each room of {@code compare}, and the others that it may use. */
    private static final Map<String, List<String>> ROOMS = Map.of(
            "cli", List.of("benchmark", "validate", "teach", "runner", "engines", "judge", "output"),
            "benchmark", List.of("runner", "engines", "judge", "output"),
            "validate", List.of("runner", "engines", "judge", "output"),
            "teach", List.of("runner", "engines", "judge", "output"),
            "runner", List.of("engines", "judge", "output"),
            "engines", List.of("output"),
            "judge", List.of("output"),
            "output", List.of());

    private static String[] packages(Stream<String> rooms) {
        return rooms.map(room -> "crosscheck.compare." + room + "..").toArray(String[]::new);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("crosscheck.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void everyClassOfCompareIsInARoom() {
        noClasses()
                .that()
                .resideInAPackage("crosscheck.compare..")
                .should()
                .resideOutsideOfPackages(packages(ROOMS.keySet().stream()))
                .check(CLASSES);
    }

    @Test
    void aRoomUsesOnlyThoseBelowIt() {
        ROOMS.forEach((room, below) -> noClasses()
                .that()
                .resideInAnyPackage(packages(Stream.of(room)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(
                        ROOMS.keySet().stream().filter(other -> !other.equals(room) && !below.contains(other))))
                .check(CLASSES));
    }

    @Test
    void onlyTheWorkerStartsAJvmForASolver() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Worker.class, ChildJvm.class)
                .should()
                .callConstructor(ChildJvm.class, Class.class, ChildJvm.Options.class)
                .check(CLASSES);
    }

    @Test
    void noEngineUsesTheChecker() {
        noClasses()
                .that()
                .resideInAnyPackage("crosscheck.handwritten..", "crosscheck.cp..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Checker.class)
                .check(CLASSES);
    }
}
