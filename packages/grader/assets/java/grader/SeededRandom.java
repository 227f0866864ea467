package grader;

import java.util.Random;

/** What `new Random(...)` makes in a submission. */
public class SeededRandom extends Random {
    // Still false while Random's own constructor calls setSeed.
    private final boolean constructed;

    public SeededRandom() {
        super(Chance.freshSeed());
        constructed = true;
    }

    public SeededRandom(long seed) {
        super(Chance.seedFor(seed));
        constructed = true;
    }

    @Override
    public synchronized void setSeed(long seed) {
        super.setSeed(constructed ? Chance.seedFor(seed) : seed);
    }
}
