import java.util.Collection;

/** An entry of a file's outline. `variables` is null unless it is a loop. */
record Block(String kind, int line, int last, Collection<String> variables) {
    String json() {
        return "{\"kind\":\"" + kind + "\",\"line\":" + line + ",\"last\":" + last
                + (variables == null ? "" : ",\"variables\":" + Json.strings(variables)) + "}";
    }
}
