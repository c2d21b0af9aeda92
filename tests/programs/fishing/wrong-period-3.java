// Wrong: reduces the speed by the period of the other axis.
import java.io.*;
import java.util.*;

public class Main {
    static class Shark {
        int speed, dir, size;

        Shark(int speed, int dir, int size) {
            this.speed = speed;
            this.dir = dir;
            this.size = size;
        }
    }

    // 상 좌 하 우
    static int[] dy = {-1, 0, 1, 0};
    static int[] dx = {0, -1, 0, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken());
        int C = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        int[] convert = {0, 0, 2, 3, 1};
        Shark[][] map = new Shark[R][C];
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            int s = Integer.parseInt(st.nextToken());
            int d = convert[Integer.parseInt(st.nextToken())];
            int z = Integer.parseInt(st.nextToken());
            if (d % 2 == 1) s %= (R - 1) * 2;
            else s %= (C - 1) * 2;
            map[r][c] = new Shark(s, d, z);
        }

        int answer = 0;
        for (int col = 0; col < C; col++) {
            for (int row = 0; row < R; row++) {
                if (map[row][col] != null) {
                    answer += map[row][col].size;
                    map[row][col] = null;
                    break;
                }
            }
            Shark[][] next = new Shark[R][C];
            for (int i = 0; i < R; i++) {
                for (int j = 0; j < C; j++) {
                    Shark now = map[i][j];
                    if (now == null) continue;
                    int y = i, x = j;
                    for (int k = 0; k < now.speed; k++) {
                        int ny = y + dy[now.dir], nx = x + dx[now.dir];
                        if (ny < 0 || nx < 0 || ny >= R || nx >= C) now.dir = (now.dir + 2) % 4;
                        y += dy[now.dir];
                        x += dx[now.dir];
                    }
                    if (next[y][x] == null || next[y][x].size < now.size) next[y][x] = now;
                }
            }
            map = next;
        }
        System.out.println(answer);
    }
}
