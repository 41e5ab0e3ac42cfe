package crosscheck.compare;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import crosscheck.compare.worker.process.Child;
import crosscheck.puzzles.Checker;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("crosscheck");

    /** The rooms of {@code compare}, in layers. A room may use only those of lower layers. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("benchmark", "validate", "teach"),
            List.of("marking"),
            List.of("submission"),
            List.of("worker"),
            List.of("engines", "judge"),
            List.of("output"));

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
                .resideOutsideOfPackages(packages(LAYERS.stream().flatMap(List::stream)))
                .check(CLASSES);
    }

    @Test
    void aRoomUsesOnlyThoseBelowIt() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            for (String room : LAYERS.get(layer)) {
                Stream<String> forbidden =
                        LAYERS.stream().limit(layer + 1).flatMap(List::stream).filter(other -> !other.equals(room));
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(room)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(forbidden))
                        .check(CLASSES);
            }
        }
    }

    @Test
    void aFamilyOfFormatsUsesTheCoreAndNoOtherFamily() {
        slices().matching("crosscheck.puzzles.format.(*)")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAPackage("crosscheck.puzzles.format.core"))
                .check(CLASSES);
    }

    @Test
    void oneClassStartsEveryProcess() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Child.class)
                .should()
                .callMethod(ProcessBuilder.class, "start")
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
