package queenstep.probes;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;

/** Looks at each tree that the learner wrote, from the outside in. */
abstract class Pass extends TreePathScanner<Void, Void> {

    final Unit unit;
    final Edits edits;

    Pass(Unit unit, Edits edits) {
        this.unit = unit;
        this.edits = edits;
    }

    abstract void look(TreePath path);

    @Override
    public final Void scan(Tree tree, Void nothing) {
        if (unit.isWritten(tree)) {
            look(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, nothing);
    }

    /** Puts a body in a `try`, whose block ends with the body's own closing brace. */
    final void guard(BlockTree body, String before, String clauses) {
        edits.wrap(Syntax.opening(unit, body), unit.end(body), before + "try{", clauses + "}");
    }
}
