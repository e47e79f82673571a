import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.Name;

/** Where the rewriting has got to within one function. It makes the sites for that place. */
final class Context {
    /** A statement that `break` can leave. `head` is null unless it is a loop. */
    record Exit(List<String> labels, Site head, boolean needsLabel) {}

    final Routine routine;
    /** As written. For most lambdas it is null, since their type may have no name. */
    final String returnType;
    final Deque<Exit> exits = new ArrayDeque<>();
    BitSet scope = new BitSet();
    /** The BEGIN of the statement that is being rewritten. */
    Site statement;
    /** The BEGIN of what runs between this block's statements, if anything does. */
    Site around;
    boolean inExpression;
    private final Sites sites;

    Context(Sites sites, Routine routine, String returnType) {
        this.sites = sites;
        this.routine = routine;
        this.returnType = returnType;
        scope.set(0, routine.parameters.size());
    }

    Site site(Site.Kind kind, int line) {
        Site site = sites.add(kind);
        site.line = line;
        site.scope = scope;
        site.next = around;
        site.isNested = inExpression;
        return site;
    }

    Site begin(int line) {
        statement = site(Site.Kind.BEGIN, line);
        return statement;
    }

    /** Sites share a scope, so it is replaced and never changed. */
    void declare(Name variable) {
        scope = (BitSet) scope.clone();
        scope.set(routine.slotOf(variable.toString()));
    }

    Site variable(Site.Kind kind, Name variable) {
        Site site = sites.add(kind);
        site.slot = routine.slotOf(variable.toString());
        return site;
    }

    /** Declares a variable that has a value, and gives an expression that reports it. */
    String introduce(Name variable) {
        // Since Java 22, `_` declares a variable with no name.
        if (variable.length() == 0) return Hook.tell(sites.add(Site.Kind.TOUCH), "null");
        declare(variable);
        return Hook.tell(variable(Site.Kind.SET, variable), variable.toString());
    }

    /** The head of the loop that a break or continue is aimed at, or null if that is no loop. */
    Site loopFor(Name label, boolean isContinue) {
        for (Exit exit : exits) {
            boolean takesPlainJump = isContinue ? exit.head() != null : !exit.needsLabel();
            if (label == null ? takesPlainJump : exit.labels().contains(label.toString())) return exit.head();
        }
        return null;
    }
}
