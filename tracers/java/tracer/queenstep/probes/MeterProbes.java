package queenstep.probes;

import static queenstep.probes.Edits.probe;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;

/** Lets a run be stopped in any loop or call, and keeps a `catch` from undoing that. */
final class MeterProbes extends Pass {

    MeterProbes(Unit unit, Edits edits) {
        super(unit, edits);
    }

    @Override
    void look(TreePath path) {
        Tree tree = path.getLeaf();
        StatementTree loopBody = Syntax.loopBody(tree);
        if (loopBody != null) {
            edits.wrap(loopBody, "{" + probe("tick"), "}");
        } else if (tree instanceof MethodTree method && unit.isWritten(method.getBody())) {
            guard(method.getBody(), probe("enter"), "finally{" + probe("leave") + "}");
        } else if (tree instanceof CatchTree clause) {
            var error = clause.getParameter();
            String check = Syntax.isNamed(error) ? probe("caught", error.getName()) : probe("tick");
            edits.wrap(clause.getBlock(), "{" + check, "}");
        }
    }
}
