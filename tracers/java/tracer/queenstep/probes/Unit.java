package queenstep.probes;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** A program's text and tree, and what the compiler knows of them. */
public final class Unit {

    public final String text;
    public final CompilationUnitTree tree;
    public final Elements elements;
    private final Trees trees;

    public Unit(String text, CompilationUnitTree tree, JavacTask task) {
        this.text = text;
        this.tree = tree;
        elements = task.getElements();
        trees = Trees.instance(task);
    }

    public int start(Tree part) {
        return (int) trees.getSourcePositions().getStartPosition(tree, part);
    }

    public int end(Tree part) {
        return (int) trees.getSourcePositions().getEndPosition(tree, part);
    }

    /** What a name refers to, or a declaration declares. Otherwise null. */
    public Element element(TreePath path) {
        return trees.getElement(path);
    }

    TypeMirror type(TreePath path) {
        return trees.getTypeMirror(path);
    }

    /** The compiler adds trees of its own, such as default constructors. */
    boolean isWritten(Tree part) {
        return part != null && end(part) > start(part);
    }

    int line(Tree part) {
        return lineAt(start(part));
    }

    int lineAt(int position) {
        return (int) tree.getLineMap().getLineNumber(position);
    }

    /** Whether the program declares it, and not the JDK. An array's `clone` has no module. */
    boolean declares(Element element) {
        var module = elements.getModuleOf(element);
        return module != null && module.isUnnamed();
    }

    /** Such as `java.lang.System.exit`, for a member of a class. */
    String fullName(TreePath path) {
        Element member = element(path);
        return member == null ? "" : member.getEnclosingElement() + "." + member.getSimpleName();
    }
}
