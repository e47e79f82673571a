import java.util.ArrayList;
import java.util.List;

/** A method, constructor, lambda or initialiser: what a recording calls a function. */
final class Routine {
    final String name;
    final int file;
    final int lastLine;
    final List<String> parameters;
    final boolean isVoid;
    /** By slot, with the parameters first. Variables of one name share a slot, since their scopes cannot overlap. */
    final List<String> variables;
    /** Whether it builds `this`, whose final fields are set with no TOUCH. */
    boolean constructs;
    /** Its place among the functions that the recording has described, once it has one. */
    int number = -1;

    Routine(String name, int file, int lastLine, List<String> parameters, boolean isVoid) {
        this.name = name;
        this.file = file;
        this.lastLine = lastLine;
        this.parameters = parameters;
        this.isVoid = isVoid;
        variables = new ArrayList<>(parameters);
    }

    int slotOf(String variable) {
        if (!variables.contains(variable)) variables.add(variable);
        return variables.indexOf(variable);
    }

    String json() {
        return "{\"name\":" + Json.quote(name) + ",\"file\":" + file + ",\"parameters\":" + Json.strings(parameters)
                + (parameters.contains("this") ? ",\"method\":true" : "")
                + (isVoid ? ",\"void\":true" : "") + "}";
    }
}
