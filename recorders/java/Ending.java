/** The last line of a recording. */
final class Ending {
    private static final int MAX_MESSAGE = 1000;

    private final StringBuilder json = new StringBuilder();

    Ending(String end, int code) {
        json.append("{\"end\":\"").append(end).append("\",\"code\":").append(code);
    }

    void add(String member, CharSequence value) {
        json.append(",\"").append(member).append("\":").append(value);
    }

    /** A file or line that is not known is negative. */
    void error(String type, String message, int file, int line) {
        add("error", "{\"type\":" + Json.quote(type) + ",\"message\":" + Json.quote(shorten(message))
                + (file < 0 || line < 1 ? "" : ",\"file\":" + file + ",\"line\":" + line) + "}");
    }

    static String shorten(String message) {
        return message.substring(0, Math.min(message.length(), MAX_MESSAGE));
    }

    String json() {
        return json + "}";
    }
}
