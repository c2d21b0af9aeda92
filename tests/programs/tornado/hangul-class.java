// Right: the class has a Hangul name.
import java.io.*;

public class 마법사상어와토네이도 {
    static final int[][] PERCENT = {
        {0, 0, 2, 0, 0},
        {0, 10, 7, 1, 0},
        {5, 0, 0, 0, 0},
        {0, 10, 7, 1, 0},
        {0, 0, 2, 0, 0},
    };
    static final int[] DR = {0, 1, 0, -1}, DC = {-1, 0, 1, 0};
    static int n;
    static long outside;
    static long[][] grid;

    // 반시계 방향으로 90도 회전
    static int[][] rotate(int[][] from) {
        int[][] to = new int[5][5];
        for (int i = 0; i < 5; i++)
            for (int j = 0; j < 5; j++)
                to[4 - j][i] = from[i][j];
        return to;
    }

    static void add(int r, int c, long v) {
        if (r < 0 || c < 0 || r >= n || c >= n) outside += v;
        else grid[r][c] += v;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.nextToken();
        n = (int) st.nval;
        grid = new long[n][n];
        for (int i = 0; i < n * n; i++) {
            st.nextToken();
            grid[i / n][i % n] = (long) st.nval;
        }
        int[][][] mask = new int[4][][];
        mask[0] = PERCENT;
        for (int d = 1; d < 4; d++) mask[d] = rotate(mask[d - 1]);

        int r = n / 2, c = n / 2;
        for (int leg = 0; r + c > 0; leg++) {
            int d = leg % 4;
            for (int s = 0; s <= leg / 2 && r + c > 0; s++) {
                r += DR[d];
                c += DC[d];
                long pile = grid[r][c], alpha = pile;
                grid[r][c] = 0;
                for (int i = 0; i < 5; i++) {
                    for (int j = 0; j < 5; j++) {
                        long v = pile * mask[d][i][j] / 100;
                        add(r + i - 2, c + j - 2, v);
                        alpha -= v;
                    }
                }
                add(r + DR[d], c + DC[d], alpha);
            }
        }
        System.out.println(outside);
    }
}
