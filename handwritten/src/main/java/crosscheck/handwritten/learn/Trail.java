package crosscheck.handwritten.learn;

/** The literals that are true, in the order that they became so, each with its level and its reason. A guess opens a level. */
final class Trail {
    /** The reason of a guess. A reason from 0 up is a clause, and one below this is {@link #excludedBy} a literal. */
    static final int NO_REASON = -1;

    /** For each literal, 1 if it is true, -1 if it is false, and otherwise 0. */
    final byte[] values;

    final int[] literals;
    final int[] levelOf;
    final int[] reasonOf;
    int size;

    /** How many of the literals have had their consequences drawn. */
    int propagated;

    private final Ints levelStarts = new Ints();

    Trail(int variableCount) {
        values = new byte[2 * variableCount];
        literals = new int[variableCount + 1];
        levelOf = new int[variableCount];
        reasonOf = new int[variableCount];
    }

    /** The reason that another literal of a group is true. The function is its own inverse. */
    static int excludedBy(int literal) {
        return -2 - literal;
    }

    int level() {
        return levelStarts.size;
    }

    /** Where this level, from 1, begins: at its guess. */
    int start(int level) {
        return levelStarts.at[level - 1];
    }

    void guess(int literal) {
        levelStarts.add(size);
        set(literal, NO_REASON);
    }

    void set(int literal, int reason) {
        values[literal] = 1;
        values[Literals.not(literal)] = -1;
        levelOf[Literals.variable(literal)] = levelStarts.size;
        reasonOf[Literals.variable(literal)] = reason;
        literals[size++] = literal;
    }

    /** Makes false each of these different literals that has no value, because of a true one. Returns false if one is true. */
    boolean excludeAll(int[] rivals, int literal) {
        // Which rivals have a value is as good as random, so they are picked out with no branch.
        int end = size;
        int highest = 0;
        for (int rival : rivals) {
            int value = values[rival];
            literals[end] = Literals.not(rival);
            end += ~value & 1;
            highest |= value + 1;
        }
        if (highest > 1) {
            return false;
        }
        while (size < end) {
            set(literals[size], excludedBy(literal));
        }
        return true;
    }

    /** Takes back every level above this one, of which there is at least one. */
    void backTo(int level) {
        int start = start(level + 1);
        for (int i = start; i < size; i++) {
            values[literals[i]] = 0;
            values[Literals.not(literals[i])] = 0;
        }
        size = start;
        propagated = start;
        levelStarts.size = level;
    }
}
