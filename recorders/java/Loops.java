import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes a loop's head report each time that it decides. */
final class Loops {
    private final Rewriter code;
    private final Unit unit;
    private final Statements statements;

    Loops(Rewriter code, Statements statements) {
        this.code = code;
        this.statements = statements;
        unit = code.unit;
    }

    /** `whole` is the loop with its labels, from which nothing may part it. */
    void rewrite(StatementTree whole, StatementTree loop, List<String> labels) {
        Context context = code.context;
        BitSet scope = context.scope;
        Site around = context.around;
        code.outline("loop", unit.line(loop), unit.lastLine(loop), variablesSetBy(loop));
        Site head = context.begin(unit.line(loop instanceof DoWhileLoopTree last ? last.getCondition() : loop));
        code.before(whole, Hook.statement(head));
        context.around = head;
        context.exits.push(new Context.Exit(labels, head, false));

        boolean reportsEnd = switch (loop.getKind()) {
            case WHILE_LOOP -> whileLoop((WhileLoopTree) loop, head);
            case FOR_LOOP -> forLoop((ForLoopTree) loop, head);
            case ENHANCED_FOR_LOOP -> forEachLoop((EnhancedForLoopTree) loop, head);
            default -> doLoop((DoWhileLoopTree) loop, head);
        };

        context.exits.pop();
        context.around = around;
        if (reportsEnd) {
            Site after = context.site(Site.Kind.AFTER_LOOP, head.line);
            after.loop = head;
            after.scope = head.scope;
            code.after(whole, Hook.statement(after));
        }
        context.scope = scope;
    }

    /** Each of these says whether a report may follow the loop. After `while (true)` it may be unreachable. */
    private boolean whileLoop(WhileLoopTree loop, Site head) {
        code.walk(loop.getCondition());
        statements.body(loop.getStatement(), held(head));
        return !unit.isConstant(loop.getCondition());
    }

    private boolean forLoop(ForLoopTree loop, Site head) {
        List<String> reports = new ArrayList<>();
        for (StatementTree start : loop.getInitializer()) {
            code.walk(start);
            if (start instanceof VariableTree variable) {
                if (variable.getInitializer() == null) code.context.declare(variable.getName());
                else reports.add(code.context.introduce(variable.getName()));
            }
        }
        head.scope = code.context.scope;
        ExpressionTree test = loop.getCondition();
        boolean decides = test != null && !unit.isConstant(test);
        if (decides) {
            for (String report : reports) code.before(test, "(" + report + " || true) &&");
            code.before(test, "(");
            code.walk(test);
            code.after(test, ")");
        }
        loop.getUpdate().forEach(code::walk);
        String opening = decides ? "" : reports.stream().map(report -> report + ";").collect(Collectors.joining());
        statements.body(loop.getStatement(), opening + held(head));
        return decides;
    }

    private boolean forEachLoop(EnhancedForLoopTree loop, Site head) {
        code.walk(loop.getExpression());
        String report = code.context.introduce(loop.getVariable().getName()) + ";";
        head.scope = code.context.scope;
        statements.body(loop.getStatement(), report + held(head));
        return true;
    }

    /** The constants tell the compiler that the reports leave the outcome as it was. */
    private boolean doLoop(DoWhileLoopTree loop, Site head) {
        Context context = code.context;
        ExpressionTree test = Unit.withoutParentheses(loop.getCondition());
        // With a constant test, an empty body would otherwise go round for ever without a step.
        statements.body(loop.getStatement(), unit.isConstant(test) ? report(Site.Kind.DONE, unit.line(loop)) : "");
        if (unit.isConstant(test)) return false;
        context.statement = head;
        Site failed = context.site(Site.Kind.FAILED, head.line);
        failed.next = head.next;
        code.before(test, "(");
        code.walk(test);
        code.after(test, ") && (" + Hook.tell(context.site(Site.Kind.HELD, head.line), "null") + " || true) || "
                + Hook.tell(failed, "null") + " && false");
        return false;
    }

    private String held(Site head) {
        return report(Site.Kind.HELD, head.line);
    }

    private String report(Site.Kind kind, int line) {
        return Hook.statement(code.context.site(kind, line));
    }

    private static Set<String> variablesSetBy(StatementTree loop) {
        Set<String> names = new LinkedHashSet<>();
        List<Tree> head = new ArrayList<>();
        if (loop instanceof ForLoopTree counted) {
            head.addAll(counted.getInitializer());
            head.add(counted.getCondition());
            head.addAll(counted.getUpdate());
        }
        if (loop instanceof EnhancedForLoopTree each) head.add(each.getVariable());
        if (loop instanceof WhileLoopTree first) head.add(first.getCondition());
        if (loop instanceof DoWhileLoopTree last) head.add(last.getCondition());
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void unused) {
                if (tree == null || tree instanceof LambdaExpressionTree || tree instanceof ClassTree) return null;
                if (tree instanceof VariableTree variable) names.add(variable.getName().toString());
                if (Unit.target(tree) instanceof IdentifierTree variable) names.add(variable.getName().toString());
                return super.scan(tree, null);
            }
        }.scan(head, null);
        names.remove("");
        return names;
    }
}
