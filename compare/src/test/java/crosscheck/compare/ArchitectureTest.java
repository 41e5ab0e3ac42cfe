package crosscheck.compare;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import crosscheck.puzzles.Checker;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("crosscheck");

    @Test
    void packagesHaveNoCycles() {
        slices().matching("crosscheck.(**)").should().beFreeOfCycles().check(CLASSES);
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
