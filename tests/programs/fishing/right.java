// Right: a queue of sharks, each swimming from wall to wall.
import java.io.*;
import java.util.*;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static int R, C;

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void swim(int[] a) {
        int left = a[2] % (a[3] <= 2 ? 2 * (R - 1) : 2 * (C - 1));
        while (true) {
            int go;
            switch (a[3]) {
                case 1: go = Math.min(left, a[0] - 1); a[0] -= go; break;
                case 2: go = Math.min(left, R - a[0]); a[0] += go; break;
                case 3: go = Math.min(left, C - a[1]); a[1] += go; break;
                default: go = Math.min(left, a[1] - 1); a[1] -= go;
            }
            left -= go;
            if (left == 0) return;
            a[3] = a[3] <= 2 ? 3 - a[3] : 7 - a[3];
        }
    }

    public static void main(String[] args) throws IOException {
        R = next();
        C = next();
        Deque<int[]> queue = new ArrayDeque<>();
        for (int m = next(); m > 0; m--) queue.add(new int[] {next(), next(), next(), next(), next()});

        int total = 0;
        for (int king = 1; king <= C; king++) {
            int[][][] grid = new int[C + 1][R + 1][];
            while (!queue.isEmpty()) {
                int[] a = queue.poll();
                int[] b = grid[a[1]][a[0]];
                if (b == null || b[4] < a[4]) grid[a[1]][a[0]] = a;
            }
            boolean caught = false;
            for (int c = 1; c <= C; c++) {
                for (int[] a : grid[c]) {
                    if (a == null) continue;
                    if (c == king && !caught) {
                        caught = true;
                        total += a[4];
                    } else {
                        swim(a);
                        queue.add(a);
                    }
                }
            }
        }
        System.out.println(total);
    }
}
