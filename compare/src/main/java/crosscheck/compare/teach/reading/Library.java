package crosscheck.compare.teach.reading;

/** What a model is written for. */
public enum Library {
    CHOCO(1),
    CP_SAT(10),
    MINIZINC(30);

    private final int cost;

    Library(int cost) {
        this.cost = cost;
    }

    /** Its part of the questions that a Choco model is asked: the longer it takes over one, the fewer it gets. */
    public int share(int questions) {
        return Math.max(1, questions / cost);
    }
}
