import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The static fields of the classes that the program has begun to use. */
final class Globals {
    /** The name of the field that the rewriting adds, to learn when that is. */
    static final String MARKER = "loaded$";
    static final int MAX_VARIABLES = 500;

    private static final class Global {
        String name;
        Field field;
        Object shown = Values.ABSENT;
    }

    private final Sites sites;
    private final Queue<Class<?>> arrivals = new ConcurrentLinkedQueue<>();
    private final List<Global> all = new ArrayList<>();

    Globals(Sites sites) {
        this.sites = sites;
    }

    /** Any thread may call this. */
    void add(Class<?> type) {
        arrivals.add(type);
    }

    void writeChanges(Heap heap) {
        while (!arrivals.isEmpty()) adopt(arrivals.remove());
        for (Iterator<Global> each = all.iterator(); each.hasNext(); ) {
            Global global = each.next();
            try {
                Object now = global.field.get(null);
                if (!Values.same(global.shown, now)) heap.variable("global", global.name, now);
                global.shown = now;
            } catch (IllegalAccessException | LinkageError failedToInitialise) {
                each.remove();
            }
        }
    }

    void addValuesTo(List<Object> values) {
        for (Global global : all) values.add(global.shown);
    }

    private void adopt(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            String name = field.getName();
            if (!Contents.isStatic(field) || field.isSynthetic() || field.isEnumConstant() || name.equals(MARKER)) continue;
            if (all.size() == MAX_VARIABLES || !field.trySetAccessible()) continue;
            String shown = sites.isAmbiguous(name) ? Contents.typeOf(type) + "." + name : name;
            Global global = new Global();
            global.name = all.stream().anyMatch(other -> other.name.equals(shown)) ? type.getName() + "." + name : shown;
            global.field = field;
            all.add(global);
        }
    }
}
