import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Remembers what the recording has said of each object, and writes what has changed since. */
final class Heap {
    /** Past this, a step's values are cut short, so that its line stays within the format's 2 MB. */
    private static final int CROWDED = 900_000;
    private static final int ROOM_FOR_AN_EMPTY_OBJECT = 80;

    private static final class Shadow {
        final int id;
        final Object object;
        final Contents.Shape shape;
        Object[] items = {};
        int more;
        int lastSweep;

        Shadow(int id, Object object, Contents.Shape shape) {
            this.id = id;
            this.object = object;
            this.shape = shape;
        }
    }

    private final StringBuilder json;
    private final Map<Object, Shadow> shadows = new IdentityHashMap<>();
    /** Objects that have been named, but not yet described. */
    private final Deque<Shadow> unwritten = new ArrayDeque<>();
    private int sweeps;

    /** Everything is added to `json`, each change after a comma. */
    Heap(StringBuilder json) {
        this.json = json;
    }

    private boolean isCrowded() {
        return json.length() + unwritten.size() * ROOM_FOR_AN_EMPTY_OBJECT > CROWDED;
    }

    void value(Object value) {
        if (Values.isPlain(value)) {
            Values.write(json, value, isCrowded());
            return;
        }
        Shadow shadow = shadows.get(value);
        Contents.Shape shape = shadow != null || isCrowded() ? null : Contents.shapeOf(value);
        if (shape != null) {
            shadow = new Shadow(shadows.size(), value, shape);
            shadows.put(value, shadow);
            unwritten.add(shadow);
        }
        if (shadow != null) json.append('[').append(shadow.id).append(']');
        else Values.tagged(json, "other", value instanceof Enum<?> constant ? constant.name() : Contents.typeOf(value.getClass()));
    }

    /** `kind` is `var` or `global`. */
    void variable(String kind, String name, Object value) {
        Json.quote(json.append(",[\"").append(kind).append("\","), name);
        if (value != Values.ABSENT) {
            json.append(',');
            value(value);
        }
        json.append(']');
    }

    /** Describes the objects that have been named for the first time, and those that they name in turn. */
    void describeNew() {
        while (!unwritten.isEmpty()) {
            Shadow shadow = unwritten.remove();
            Contents now = Contents.read(shadow.object, shadow.shape, isCrowded() ? 0 : Contents.MAX_ENTRIES);
            json.append(",[\"new\",").append(shadow.id).append(",\"").append(shadow.shape.word).append("\",");
            Json.quote(json, Contents.typeOf(shadow.object.getClass()));
            if (now != null) shadow.items = now.items();
            items(shadow.items, 0, shadow.items.length);
            if (now != null) more(shadow, now.more());
        }
    }

    void refresh(Object object) {
        Shadow shadow = shadows.get(object);
        if (shadow != null) refresh(shadow);
    }

    private void refresh(Shadow shadow) {
        describeNew();
        Contents now = isCrowded() ? null : Contents.read(shadow.object, shadow.shape, Contents.MAX_ENTRIES);
        if (now == null) return;
        Difference.between(shadow.items, now.items(), shadow.shape.width, (start, removed, added) -> {
            json.append(",[\"edit\",").append(shadow.id).append(',').append(start).append(',').append(removed);
            items(now.items(), start, start + added);
        });
        shadow.items = now.items();
        more(shadow, now.more());
    }

    /** Refreshes everything that can be reached from the roots, and says how many items that took. */
    long sweep(List<Object> roots) {
        sweeps++;
        long cost = 0;
        Deque<Object[]> waiting = new ArrayDeque<>();
        waiting.add(roots.toArray());
        while (!waiting.isEmpty()) {
            Object[] items = waiting.remove();
            cost += items.length + 10;
            for (Object item : items) {
                Shadow shadow = Values.isPlain(item) ? null : shadows.get(item);
                if (shadow == null || shadow.lastSweep == sweeps) continue;
                shadow.lastSweep = sweeps;
                refresh(shadow);
                waiting.add(shadow.items);
            }
        }
        return cost;
    }

    /** Ends a change with some of an object's items. */
    private void items(Object[] items, int from, int to) {
        for (int i = from; i < to; i++) {
            json.append(',');
            value(items[i]);
        }
        json.append(']');
    }

    private void more(Shadow shadow, int count) {
        if (count != shadow.more) json.append(",[\"more\",").append(shadow.id).append(',').append(count).append(']');
        shadow.more = count;
    }
}
