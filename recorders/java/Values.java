import java.math.BigDecimal;
import java.math.BigInteger;

/** Values that have no identity in a recording: numbers, truth values, characters and strings. */
final class Values {
    /** What a variable holds while it has no value. */
    static final Object ABSENT = new Object();

    private static final int MAX_STRING = 1000;
    private static final long MAX_INTEGER = 999_999_999_999_999L;
    /** About a thousand digits. */
    private static final int MAX_BITS = 3300;

    private Values() {}

    static boolean isPlain(Object value) {
        return value == null || value instanceof Integer || value instanceof String || value instanceof Boolean
                || value instanceof Character || value instanceof Long || value instanceof Double || value instanceof Float
                || value instanceof Short || value instanceof Byte
                || value.getClass() == BigInteger.class || value.getClass() == BigDecimal.class;
    }

    static boolean same(Object a, Object b) {
        return a == b || a != null && isPlain(a) && isPlain(b) && a.equals(b);
    }

    /** `isCrowded` says that the step has no room for long text. */
    static void write(StringBuilder json, Object value, boolean isCrowded) {
        if (value instanceof Integer number) json.append(number.intValue());
        else if (value == null || value instanceof Boolean || value instanceof Short || value instanceof Byte) json.append(value);
        else if (value instanceof String text) string(json, text, isCrowded ? 20 : MAX_STRING);
        else if (value instanceof Character) tagged(json, "char", value.toString());
        else if (value instanceof Long number && number >= -MAX_INTEGER && number <= MAX_INTEGER) json.append(number);
        else if (bits(value) > (isCrowded ? Long.SIZE : MAX_BITS)) tagged(json, "other", value.getClass().getSimpleName());
        else if (value instanceof BigInteger number && number.abs().compareTo(BigInteger.valueOf(MAX_INTEGER)) <= 0) json.append(number);
        else tagged(json, "number", value.toString());
    }

    private static int bits(Object number) {
        if (number instanceof BigDecimal decimal) return decimal.unscaledValue().bitLength();
        return number instanceof BigInteger integer ? integer.bitLength() : 0;
    }

    private static void string(StringBuilder json, String text, int limit) {
        if (text.length() <= limit) {
            Json.quote(json, text);
            return;
        }
        int length = Character.isHighSurrogate(text.charAt(limit - 1)) ? limit - 1 : limit;
        Json.quote(json.append("{\"text\":"), text.substring(0, length));
        json.append(",\"more\":").append(text.length() - length).append('}');
    }

    static void tagged(StringBuilder json, String tag, String text) {
        Json.quote(json.append("{\"").append(tag).append("\":"), text);
        json.append('}');
    }
}
