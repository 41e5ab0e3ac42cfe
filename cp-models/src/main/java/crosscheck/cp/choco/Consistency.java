package crosscheck.cp.choco;

import org.chocosolver.solver.Model;
import org.chocosolver.solver.constraints.Constraint;
import org.chocosolver.solver.constraints.nary.channeling.PropInverseChannelAC;
import org.chocosolver.solver.variables.IntVar;

/** The ways to say that some cells differ. All have the same solutions; they differ in what they deduce. */
public enum Consistency {
    /** Forward checking: the digit of a fixed cell leaves the other cells. */
    FC,
    /** Forward checking, and k cells whose candidates lie in a range of k digits keep that range to themselves. */
    BC,
    /** Arc consistency: a candidate stays only if the other cells can be filled around it. */
    AC,
    /** Forward checking from two viewpoints: which digit a cell holds, and where in a house a digit stands. */
    DUAL;

    /** The constraint that these cells of a board with this side differ. */
    Constraint differ(Model model, IntVar[] cells, int side) {
        return switch (this) {
            case FC -> model.allDifferent(cells, "FC");
            case BC -> model.allDifferent(cells, "BC");
            case AC -> model.allDifferent(cells, "AC");
            case DUAL -> cells.length == side ? bothViewpoints(model, cells) : model.allDifferent(cells, "FC");
        };
    }

    /** Only a house has the second viewpoint, since only there must every digit stand somewhere. */
    private static Constraint bothViewpoints(Model model, IntVar[] house) {
        IntVar[] places = model.intVarArray("place", house.length, 1, house.length, false);
        // Cell p may hold digit d exactly when digit d may stand in place p. Choco's inverseChanneling says the same,
        // but brings all-differents of its own that are stronger than forward checking.
        Constraint channel = new Constraint("channel", new PropInverseChannelAC(house, places, 1, 1));
        return Constraint.merge("dual", model.allDifferent(house, "FC"), model.allDifferent(places, "FC"), channel);
    }
}
