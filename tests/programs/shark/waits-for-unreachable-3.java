// Wrong: goes on while any smaller fish is left, even one that cannot be reached.
import java.util.*;

public class Main {
    static int n, size = 2;
    static int[][] sea;

    static boolean anyLeft() {
        for (int[] row : sea) for (int fish : row) if (fish > 0 && fish < size) return true;
        return false;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        sea = new int[n][n];
        int x = 0, y = 0, eaten = 0, time = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if ((sea[i][j] = sc.nextInt()) == 9) { sea[i][j] = 0; x = i; y = j; }
        int[] dx = {-1, 0, 0, 1}, dy = {0, -1, 1, 0};
        while (anyLeft()) {
            boolean[][] seen = new boolean[n][n];
            PriorityQueue<int[]> pq = new PriorityQueue<>(Arrays::compare);
            pq.add(new int[] {0, x, y});
            seen[x][y] = true;
            while (!pq.isEmpty()) {
                int[] p = pq.poll();
                if (sea[p[1]][p[2]] > 0 && sea[p[1]][p[2]] < size) {
                    time += p[0]; x = p[1]; y = p[2];
                    sea[x][y] = 0;
                    if (++eaten == size) { size++; eaten = 0; }
                    break;
                }
                for (int d = 0; d < 4; d++) {
                    int a = p[1] + dx[d], b = p[2] + dy[d];
                    if (a < 0 || b < 0 || a >= n || b >= n || seen[a][b] || sea[a][b] > size) continue;
                    seen[a][b] = true;
                    pq.add(new int[] {p[0] + 1, a, b});
                }
            }
        }
        System.out.println(time);
    }
}
