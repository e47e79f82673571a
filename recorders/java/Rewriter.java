import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/**
 * Walks a file, and adds the calls that report what it does. This class takes classes and functions, and hands
 * statements to Statements and changes of data to Writes.
 */
final class Rewriter extends TreeScanner<Void, Void> {
    final Unit unit;
    final Sites sites;
    final Insertions text;
    /** The classes around the present place, innermost first. */
    final Deque<TypeElement> classes = new ArrayDeque<>();
    /** Null where no frame is open: in a field's initialiser, and before a call of this() or super(). */
    Context context;
    private final Statements statements;
    private final Writes writes;

    private Rewriter(Unit unit, Sites sites) {
        this.unit = unit;
        this.sites = sites;
        text = new Insertions(unit.source.code());
        statements = new Statements(this);
        writes = new Writes(this);
    }

    static String rewrite(Unit unit, Sites sites, EntryPoint entry) {
        Rewriter rewriter = new Rewriter(unit, sites);
        rewriter.scan(unit.tree.getTypeDecls(), null);
        entry.addCall(unit, rewriter.text);
        return rewriter.text.apply();
    }

    void before(Tree tree, String code) {
        text.add(unit.start(tree), code);
    }

    void after(Tree tree, String code) {
        text.add(unit.end(tree), code);
    }

    void walk(Tree tree) {
        scan(tree, null);
    }

    void outline(String kind, int line, int last, Collection<String> variables) {
        unit.source.outline.add(new Block(kind, line, last, variables));
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree == null || tree instanceof ModifiersTree) return null;
        if (Unit.target(tree) != null) writes.assignment(tree, () -> super.scan(tree, null));
        else super.scan(tree, null);
        return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        writes.call(call);
        return null;
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree reference, Void unused) {
        writes.reference(reference);
        return super.visitMemberReference(reference, null);
    }

    @Override
    public Void visitInstanceOf(InstanceOfTree test, Void unused) {
        List<Name> names = context == null ? List.of() : bindings(test, unit.end(test.getExpression()), unit.end(test));
        if (!names.isEmpty()) before(test, "(");
        walk(test.getExpression());
        for (Name name : names) after(test, "&& " + context.introduce(name));
        if (names.isEmpty()) return null;
        after(test, ")");
        // The rest of the statement may make a call, and the step before that must keep the variables.
        context.statement.scope = context.scope;
        return null;
    }

    /** The variables of the patterns that lie between two positions, apart from those of a nested `instanceof`. */
    List<Name> bindings(Tree within, int from, int to) {
        List<Name> names = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitInstanceOf(InstanceOfTree test, Void unused) {
                return test == within ? super.visitInstanceOf(test, null) : null;
            }

            @Override
            public Void visitBindingPattern(BindingPatternTree pattern, Void unused) {
                if (unit.start(pattern) >= from && unit.start(pattern) < to) names.add(pattern.getVariable().getName());
                return null;
            }
        }.scan(within, null);
        return names;
    }

    @Override
    public Void visitSwitchExpression(SwitchExpressionTree choice, Void unused) {
        if (context == null) return super.visitSwitchExpression(choice, null);
        statements.switchExpression(choice);
        return null;
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        Context outer = context;
        context = null;
        classes.push((TypeElement) unit.element(tree));
        boolean announced = false;
        for (Tree member : tree.getMembers()) {
            boolean isGlobal = member instanceof VariableTree && isGlobal(unit.element(member));
            if (isGlobal) sites.addStaticField(((VariableTree) member).getName().toString());
            if (!announced && (isGlobal || member instanceof BlockTree block && block.isStatic())) {
                announce(member);
                announced = true;
            }
            if (member instanceof BlockTree block) initialiser(block);
            else walk(member);
        }
        classes.pop();
        context = outer;
        return null;
    }

    private static boolean isGlobal(Element field) {
        return field.getKind() == ElementKind.FIELD && field.getModifiers().contains(Modifier.STATIC);
    }

    /** Reading a static field any sooner would initialise its class out of turn. A field suits an interface too. */
    private void announce(Tree firstStaticMember) {
        Site site = sites.add(Site.Kind.LOADED);
        site.className = unit.elements().getBinaryName(classes.peek()).toString();
        before(firstStaticMember, "static boolean " + Globals.MARKER + " = " + Hook.tell(site, "null") + ";");
    }

    private void initialiser(BlockTree block) {
        List<String> parameters = block.isStatic() ? List.of() : List.of("this");
        String name = block.isStatic() ? "<static>" : "<init>";
        Routine routine = new Routine(name, unit.index, unit.lastLine(block), parameters, true);
        routine.constructs = !block.isStatic();
        function(routine, null, unit.line(block), statements.inside(block), unit.end(block) - 1,
                () -> statements.sequence(block.getStatements()));
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        BlockTree body = method.getBody();
        if (!unit.isWritten(body)) return null;
        ExecutableElement element = (ExecutableElement) unit.element(method);
        boolean constructs = element.getKind() == ElementKind.CONSTRUCTOR;
        List<String> parameters = names(method.getParameters());
        if (!element.getModifiers().contains(Modifier.STATIC)) parameters.add(0, "this");
        Name name = constructs ? classes.peek().getSimpleName() : method.getName();
        boolean isVoid = element.getReturnType().getKind() == TypeKind.VOID;
        Routine routine = new Routine(name.toString(), unit.index, unit.lastLine(body), parameters, isVoid);
        routine.constructs = constructs;

        // Nothing may use `this`, or be in a try block, before this() or super().
        List<? extends StatementTree> all = body.getStatements();
        int first = 0;
        for (int i = 0; i < all.size(); i++) if (callsConstructor(all.get(i))) first = i + 1;
        boolean hasPrologue = first > 0 && unit.isWritten(all.get(first - 1));
        if (hasPrologue) scan(all.subList(0, first), null);
        int start = hasPrologue ? unit.end(all.get(first - 1)) : statements.inside(body);
        List<? extends StatementTree> rest = all.subList(first, all.size());
        function(routine, isVoid ? null : method.getReturnType().toString(), firstLine(method), start, unit.end(body) - 1,
                () -> statements.sequence(rest));
        return null;
    }

    /** Annotations on lines of their own do not count. */
    private int firstLine(MethodTree method) {
        List<? extends AnnotationTree> annotations = method.getModifiers().getAnnotations();
        if (annotations.isEmpty()) return unit.line(method);
        return unit.lineOfWordAfter(unit.end(annotations.get(annotations.size() - 1)));
    }

    private static boolean callsConstructor(StatementTree statement) {
        if (!(statement instanceof ExpressionStatementTree line && line.getExpression() instanceof MethodInvocationTree call)) {
            return false;
        }
        return call.getMethodSelect().toString().matches("(?s)(.*\\.)?(this|super)");
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        Tree body = lambda.getBody();
        List<String> parameters = names(lambda.getParameters());
        String result = unit.resultOf(lambda).toString();
        Routine routine = new Routine("lambda", unit.index, unit.lastLine(body), parameters, result.equals("void"));
        // These take an int only while it is a constant, which it would not be after a report.
        String narrow = result.matches("byte|short|char|java\\.lang\\.(Byte|Short|Character)") ? result : null;
        if (body instanceof BlockTree block) {
            function(routine, narrow, unit.line(lambda), statements.inside(block), unit.end(block) - 1,
                    () -> statements.sequence(block.getStatements()));
        } else {
            before(body, "{");
            function(routine, narrow, unit.line(lambda), unit.start(body), unit.end(body),
                    () -> statements.lambdaBody((ExpressionTree) body));
            after(body, "}");
        }
        return null;
    }

    private static List<String> names(List<? extends VariableTree> parameters) {
        List<String> names = new ArrayList<>();
        for (VariableTree each : parameters) if (each.getName().length() > 0) names.add(each.getName().toString());
        return names;
    }

    private void function(Routine routine, String returnType, int line, int start, int end, Runnable body) {
        Context outer = context;
        context = new Context(sites, routine, returnType);
        outline("function", line, routine.lastLine, null);
        Site enter = context.site(Site.Kind.ENTER, line);
        enter.routine = routine;
        String arguments = "new java.lang.Object[] {" + String.join(", ", routine.parameters) + "}";
        text.add(start, Hook.statement(enter, arguments) + " try {");
        body.run();
        String thrown = "thrown$" + enter.number;
        text.add(end, "} catch (java.lang.Throwable " + thrown + ") { "
                + Hook.statement(sites.add(Site.Kind.THROWN), thrown) + " throw " + thrown + "; } finally { "
                + Hook.statement(context.site(Site.Kind.LEAVE, routine.lastLine)) + " }");
        context = outer;
    }
}
