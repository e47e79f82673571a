import java.util.List;
import java.util.function.ObjIntConsumer;

/**
 * The class that a rewritten program calls. It is compiled with the program, in a package of its own, because
 * code in a package cannot name the recorder's classes. All it does is pass on a site's number and a value.
 */
final class Hook {
    static final String CLASS = "recorder$.Hook";

    private static final String SOURCE = """
            package recorder$;
            public final class Hook {
                public static java.util.function.ObjIntConsumer<Object> listener;
                public static boolean tell(int site, Object value) { listener.accept(value, site); return true; }
                public static <T> T object(int site, T value) { tell(site, value); return value; }
                public static <T> T assigned(int site, T result, Object now) { tell(site, now); return result; }
                public interface Value { Object get() throws Throwable; }
                public interface Action { void run() throws Throwable; }
                public static Object result(Value call) throws Throwable { return call.get(); }
                public static Object result(Action call) throws Throwable { call.run(); return void.class; }
            """;
    private static final String FOR_EACH_PRIMITIVE = """
                public static # primitive(int site, # value) { tell(site, value); return value; }
                public static # assigned(int site, # result, # now) { tell(site, now); return result; }
            """;

    private Hook() {}

    static String source() {
        StringBuilder source = new StringBuilder(SOURCE);
        for (String type : List.of("boolean", "char", "byte", "short", "int", "long", "float", "double")) {
            source.append(FOR_EACH_PRIMITIVE.replace("#", type));
        }
        return source.append("}").toString();
    }

    static void connect(ClassLoader loader, ObjIntConsumer<Object> listener) throws ReflectiveOperationException {
        loader.loadClass(CLASS).getField("listener").set(null, listener);
    }

    /** An expression that is always true. */
    static String tell(Site site, String value) {
        return CLASS + ".tell(" + site.number + ", " + value + ")";
    }

    static String statement(Site site, String value) {
        return tell(site, value) + ";";
    }

    static String statement(Site site) {
        return statement(site, "null");
    }

    /** The start of a call that reports a value and gives it back. */
    static String passing(Site site, boolean isPrimitive) {
        return CLASS + (isPrimitive ? ".primitive(" : ".object(") + site.number + ", ";
    }

    /** The start of a call that takes an assignment, and then its variable, and gives the assignment's value. */
    static String assigning(Site site) {
        return CLASS + ".assigned(" + site.number + ", ";
    }
}
