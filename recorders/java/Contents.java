import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;

/** What an object holds. `items` are keys and values in turn for a map or a record. `more` entries are left out. */
record Contents(Object[] items, int more) {
    enum Shape {
        LIST(1), SET(1), MAP(2), RECORD(2);

        /** How many items make an entry. */
        final int width;
        final String word = name().toLowerCase(Locale.ROOT);

        Shape(int width) {
            this.width = width;
        }
    }

    static final int MAX_ENTRIES = 1000;

    private static final ClassValue<Map<String, Field>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Field> computeValue(Class<?> type) {
            return fieldsOf(type);
        }
    };

    /** Null for an object that is not looked into. */
    static Shape shapeOf(Object object) {
        Class<?> type = object.getClass();
        if (type.isArray() || object instanceof StringBuilder || object instanceof StringBuffer) return Shape.LIST;
        if (type.isHidden() || object instanceof Enum || object instanceof Throwable) return null;
        Shape shape = libraryShape(object);
        if (shape != null && isFromJdk(type) && read(object, shape, 1) != null) return shape;
        return ProgramLoader.loaded(type) || type.getName().equals("java.awt.Point") ? Shape.RECORD : null;
    }

    private static Shape libraryShape(Object object) {
        if (object instanceof Set || object instanceof BitSet) return Shape.SET;
        if (object instanceof Collection || object instanceof AtomicIntegerArray) return Shape.LIST;
        if (object instanceof Map) return Shape.MAP;
        return wrapped(object) == null ? null : Shape.RECORD;
    }

    /** Whether its methods are the JDK's or the user's. Those of another library could do anything. */
    private static boolean isFromJdk(Class<?> type) {
        return ProgramLoader.loaded(type) ? isFromJdk(type.getSuperclass()) : type.getModule().isNamed();
    }

    /** Null if it cannot be read now: that would run the user's code, or another thread is changing it. */
    static Contents read(Object object, Shape shape, int limit) {
        try {
            if (object.getClass().isArray()) return ofArray(object, limit);
            if (shape == Shape.RECORD) return ofRecord(object, limit);
            if (object instanceof Collection<?> items) return ofItems(items.iterator(), items.size(), limit);
            if (object instanceof Map<?, ?> map) return ofMap(map, limit);
            if (object instanceof BitSet bits) return ofItems(bits.stream().iterator(), bits.cardinality(), limit);
            if (object instanceof AtomicIntegerArray numbers) return ofIndexed(numbers::get, numbers.length(), limit);
            CharSequence text = (CharSequence) object;
            return ofIndexed(text::charAt, text.length(), limit);
        } catch (RuntimeException | IllegalAccessException unreadable) {
            return null;
        }
    }

    /** Reflection is slow, so the usual boards do without it. */
    private static Contents ofArray(Object array, int limit) {
        if (array instanceof Object[] items) return ofIndexed(i -> items[i], items.length, limit);
        if (array instanceof int[] items) return ofIndexed(i -> items[i], items.length, limit);
        if (array instanceof boolean[] items) return ofIndexed(i -> items[i], items.length, limit);
        if (array instanceof char[] items) return ofIndexed(i -> items[i], items.length, limit);
        return ofIndexed(i -> Array.get(array, i), Array.getLength(array), limit);
    }

    private static Contents ofIndexed(IntFunction<Object> item, int size, int limit) {
        Object[] items = new Object[Math.min(size, limit)];
        for (int i = 0; i < items.length; i++) items[i] = item.apply(i);
        return new Contents(items, size - items.length);
    }

    private static Contents ofItems(Iterator<?> items, int size, int limit) {
        return ofIndexed(i -> items.next(), size, limit);
    }

    private static Contents ofMap(Map<?, ?> map, int limit) {
        int size = map.size();
        Object[] items = new Object[2 * Math.min(size, limit)];
        Iterator<? extends Map.Entry<?, ?>> entries = map.entrySet().iterator();
        for (int i = 0; i < items.length; i += 2) {
            Map.Entry<?, ?> entry = entries.next();
            items[i] = entry.getKey();
            items[i + 1] = entry.getValue();
        }
        return new Contents(items, size - items.length / 2);
    }

    private static Contents ofRecord(Object object, int limit) throws IllegalAccessException {
        Object[] wrapped = ProgramLoader.loaded(object.getClass()) ? null : wrapped(object);
        if (wrapped != null) return new Contents(wrapped, 0);
        Map<String, Field> fields = FIELDS.get(object.getClass());
        Object[] items = new Object[2 * Math.min(fields.size(), limit)];
        int i = 0;
        for (Map.Entry<String, Field> field : fields.entrySet()) {
            if (i == items.length) break;
            items[i++] = field.getKey();
            items[i++] = field.getValue().get(object);
        }
        return new Contents(items, fields.size() - items.length / 2);
    }

    /** The names and values in one of the library's small holders, or null for anything else. */
    private static Object[] wrapped(Object object) {
        if (object instanceof AtomicInteger holder) return new Object[] {"value", holder.get()};
        if (object instanceof AtomicLong holder) return new Object[] {"value", holder.get()};
        if (object instanceof AtomicBoolean holder) return new Object[] {"value", holder.get()};
        if (object instanceof AtomicReference<?> holder) return new Object[] {"value", holder.get()};
        if (object instanceof Optional<?> holder) return new Object[] {"value", holder.orElse(null)};
        if (object.getClass() == LongAdder.class) return new Object[] {"value", ((LongAdder) object).sum()};
        if (object instanceof Map.Entry<?, ?> entry && object.getClass().getModule().isNamed()) {
            try {
                return new Object[] {"key", entry.getKey(), "value", entry.getValue()};
            } catch (RuntimeException unreadable) {
                return null;
            }
        }
        return null;
    }

    private static Map<String, Field> fieldsOf(Class<?> type) {
        Map<String, Field> fields = new LinkedHashMap<>();
        if (ProgramLoader.loaded(type.getSuperclass())) fields.putAll(fieldsOf(type.getSuperclass()));
        for (Field field : type.getDeclaredFields()) {
            if (isStatic(field) || field.isSynthetic() || !field.trySetAccessible()) continue;
            Field hidden = fields.put(field.getName(), field);
            if (hidden != null) fields.put(typeOf(hidden.getDeclaringClass()) + "." + field.getName(), hidden);
        }
        return fields;
    }

    static boolean isStatic(Field field) {
        return java.lang.reflect.Modifier.isStatic(field.getModifiers());
    }

    /** The word that a student knows it by: List, say, and not the library's private class. */
    static String typeOf(Class<?> type) {
        if (type.isHidden()) return "lambda";
        boolean isPrivate = !type.isArray() && type.getModule().isNamed()
                && !java.lang.reflect.Modifier.isPublic(type.getModifiers());
        if (isPrivate) {
            for (Class<?> known : List.of(List.class, Set.class, Map.class, Collection.class, Map.Entry.class, Iterator.class)) {
                if (known.isAssignableFrom(type)) return known.getSimpleName();
            }
        }
        if (!type.isAnonymousClass()) return type.getSimpleName();
        return typeOf(type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass());
    }
}
