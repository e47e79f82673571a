import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Decides when to look at every object, for changes that no TOUCH named. That is done at once while the program's
 * data is small, and as it grows only as often as keeps the cost in proportion to the steps.
 */
final class Sweeper {
    /** Library classes whose methods change the object itself, and not another behind it. */
    private static final Set<Class<?>> SELF_CONTAINED = Set.of(
            ArrayList.class, LinkedList.class, Stack.class, Vector.class, ArrayDeque.class, PriorityQueue.class,
            HashSet.class, LinkedHashSet.class, TreeSet.class, HashMap.class, LinkedHashMap.class, TreeMap.class,
            BitSet.class, StringBuilder.class, StringBuffer.class, AtomicInteger.class, AtomicLong.class);

    /** Counted in items. One is for when a change is likely, as through an iterator; one for when it is only possible. */
    private long creditForLikely = 5_000_000;
    private long creditForPossible = 200_000;
    private volatile boolean isLikely;
    private boolean isPossible;

    /** Any thread may call this. */
    void suspect() {
        if (!isLikely) isLikely = true;
    }

    void noteTouch(Object object) {
        Class<?> type = object.getClass();
        boolean isOwn = ProgramLoader.loaded(type) && !type.isHidden();
        if (type.isArray() || isOwn || SELF_CONTAINED.contains(type)) isPossible = true;
        else suspect();
    }

    /** Called once a step. */
    void sweepIfDue(LongSupplier sweep) {
        creditForLikely += 40;
        creditForPossible += 4;
        if (isLikely && creditForLikely > 0) {
            isLikely = false;
            isPossible = false;
            creditForLikely -= sweep.getAsLong();
        } else if (isPossible && creditForPossible > 0) {
            isPossible = false;
            creditForPossible -= sweep.getAsLong();
        }
    }
}
