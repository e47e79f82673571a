import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** One call of a function, as it runs. */
final class Frame {
    final Routine routine;
    final Object[] values;
    /** The objects that the running statement may change. */
    final List<Object> touched = new ArrayList<>();
    /** Whether that statement may change others too. */
    boolean changesUnknown;
    /** What is running. */
    Site site;
    /** The head of the loop that a break is leaving. */
    Site broken;
    Site returned;
    Object result;
    Throwable thrown;
    private final Object[] shown;

    Frame(Site enter, Object[] arguments) {
        routine = enter.routine;
        site = enter;
        values = new Object[routine.variables.size()];
        Arrays.fill(values, Values.ABSENT);
        shown = Arrays.copyOf(values, Math.min(values.length, Globals.MAX_VARIABLES));
        System.arraycopy(arguments, 0, values, 0, arguments.length);
    }

    void touch(Object object) {
        for (int i = 0; i < touched.size(); i++) if (touched.get(i) == object) return;
        touched.add(object);
    }

    /** Moves on from a statement, or a head, that has had its step. */
    void finish(Site done) {
        site = done.next != null ? done.next : done;
        if (done.isNested) return;
        touched.clear();
        changesUnknown = false;
    }

    void writeChanges(Heap heap, BitSet scope) {
        for (int slot = 0; slot < shown.length; slot++) {
            if (!scope.get(slot)) values[slot] = Values.ABSENT;
            Object now = values[slot];
            if (!Values.same(shown[slot], now)) heap.variable("var", routine.variables.get(slot), now);
            shown[slot] = now;
        }
    }
}
