package queenstep.wire;

import java.util.Arrays;

/** A growing list of ints. */
public final class Numbers {

    public int[] items = new int[256];
    public int length;

    public void add(int number) {
        if (length == items.length) items = Arrays.copyOf(items, 2 * length);
        items[length++] = number;
    }
}
