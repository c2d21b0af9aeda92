// Right: the file is not named after its public class.
import java.util.*;

public class Main {
    static int n, size = 2;
    static int[][] map;
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    // 거리, 행, 열 순서로 가장 앞선 물고기
    static int[] search(int r, int c) {
        PriorityQueue<int[]> pq = new PriorityQueue<>(Arrays::compare);
        boolean[][] visited = new boolean[n][n];
        pq.add(new int[] {0, r, c});
        visited[r][c] = true;
        while (!pq.isEmpty()) {
            int[] now = pq.poll();
            int fish = map[now[1]][now[2]];
            if (fish != 0 && fish < size) return now;
            for (int d = 0; d < 4; d++) {
                int nr = now[1] + dr[d], nc = now[2] + dc[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
                if (visited[nr][nc] || map[nr][nc] > size) continue;
                visited[nr][nc] = true;
                pq.add(new int[] {now[0] + 1, nr, nc});
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        int[] shark = null;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                map[i][j] = sc.nextInt();
                if (map[i][j] == 9) {
                    shark = new int[] {0, i, j};
                    map[i][j] = 0;
                }
            }
        }
        int time = 0, count = 0;
        while ((shark = search(shark[1], shark[2])) != null) {
            time += shark[0];
            map[shark[1]][shark[2]] = 0;
            if (++count == size) {
                size++;
                count = 0;
            }
        }
        System.out.println(time);
    }
}
