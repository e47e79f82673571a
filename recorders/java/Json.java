import java.util.Collection;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Writes JSON in ASCII, so that its length in characters is its length in bytes. */
final class Json {
    private Json() {}

    static String quote(String text) {
        StringBuilder json = new StringBuilder();
        quote(json, text);
        return json.toString();
    }

    static String strings(Collection<String> texts) {
        return texts.stream().map(Json::quote).collect(Collectors.joining(",", "[", "]"));
    }

    static void quote(StringBuilder json, String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') json.append('\\').append(c);
            else if (c == '\n') json.append("\\n");
            else if (c >= ' ' && c <= '~') json.append(c);
            else json.append("\\u").append(HexFormat.of().toHexDigits(isHalfAPair(text, i) ? '\uFFFD' : c));
        }
        json.append('"');
    }

    /** A lone surrogate is not Unicode, and strict readers refuse it. */
    private static boolean isHalfAPair(String text, int i) {
        if (Character.isHighSurrogate(text.charAt(i))) {
            return i + 1 == text.length() || !Character.isLowSurrogate(text.charAt(i + 1));
        }
        return Character.isLowSurrogate(text.charAt(i)) && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)));
    }
}
