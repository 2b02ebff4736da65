import java.io.*;

public class Main implements Runnable {
    static PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
    int n, count;
    boolean[] down, rising, falling;

    void dfs(int r) {
        if (r > n) {
            count++;
            return;
        }
        for (int c = 1; c <= n; c++) {
            if (down[c] || rising[r + c] || falling[r - c + n]) continue;
            down[c] = rising[r + c] = falling[r - c + n] = true;
            dfs(r + 1);
            down[c] = rising[r + c] = falling[r - c + n] = false;
        }
    }

    @Override
    public void run() {
        try {
            n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine().trim());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        down = new boolean[n + 1];
        rising = new boolean[2 * n + 1];
        falling = new boolean[2 * n + 1];
        dfs(1);
        out.println(count);
        out.close();
    }

    public static void main(String[] args) {
        new Thread(null, new Main(), "deep", 1 << 26).start();
    }
}
