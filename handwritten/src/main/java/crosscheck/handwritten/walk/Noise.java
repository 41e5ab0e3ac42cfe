package crosscheck.handwritten.walk;

/**
 * The chance of a step that makes the attempt worse. With too little, the walk is trapped a few placements short of a solution. With
 * too much, the attempt falls apart. On classic boards of every size, that happens at about 0.55 over the square of the mean number of
 * candidates of a cell, and the walk does best just below it. Other boards differ, so each cycle lingers there and then falls to 0.
 */
final class Noise {
    private static final double TOP = 0.5;
    private static final int FIRST_STEPS_PER_PLACEMENT = 300;
    private static final double GROWTH = 1.5;

    /** With this power, the chance stays within a tenth of its highest for four fifths of a cycle. */
    private static final int LINGERING = 10;

    private final double highest;
    private double cycleStart;
    private double cycleLength;

    Noise(Cover cover) {
        double candidates = (double) cover.itemsOf.length / cover.cellsToFill;
        highest = TOP / (candidates * candidates);
        cycleLength = (double) FIRST_STEPS_PER_PLACEMENT * cover.itemsOf.length;
    }

    /** The chance after so many steps. */
    double after(long steps) {
        if (steps > cycleStart + cycleLength) {
            cycleStart = (double) steps;
            cycleLength *= GROWTH;
        }
        double passed = (steps - cycleStart) / cycleLength;
        return highest * (1 - Math.pow(passed, LINGERING));
    }
}
