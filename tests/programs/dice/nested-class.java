// Right: a nested class, and the words class and main in comments and strings.
import java.util.Scanner;

/* public class Old { public static void main(String[] args) {} } */
class Notes {
    static final String HINT = "class Fake { public static void main(String[] a) { \" }";
    static final char OPEN = '{', QUOTE = '"';
}

// class Draft had the main loop before
class DiceGame {
    static class Dice {
        int top = 1, east = 3, south = 5;

        void roll(int dir) {
            int t = top;
            switch (dir) {
                case 0: top = 7 - east; east = t; break;
                case 1: top = 7 - south; south = t; break;
                case 2: top = east; east = 7 - t; break;
                default: top = south; south = 7 - t;
            }
        }
    }

    // 동, 남, 서, 북
    static final int[] DX = {0, 1, 0, -1}, DY = {1, 0, -1, 0};
    static int[][] board;

    static int dfs(int x, int y, boolean[][] check) {
        check[x][y] = true;
        int cnt = 1;
        for (int i = 0; i < 4; i++) {
            int nx = x + DX[i], ny = y + DY[i];
            if (!check[nx][ny] && board[nx][ny] == board[x][y]) cnt += dfs(nx, ny, check);
        }
        return cnt;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();
        board = new int[n + 2][m + 2];
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                board[i][j] = in.nextInt();

        Dice dice = new Dice();
        int x = 1, y = 1, dir = 0, result = 0;
        while (k-- > 0) {
            if (board[x + DX[dir]][y + DY[dir]] == 0) dir = (dir + 2) % 4;
            x += DX[dir];
            y += DY[dir];
            dice.roll(dir);
            result += board[x][y] * dfs(x, y, new boolean[n + 2][m + 2]);
            int a = 7 - dice.top, b = board[x][y];
            if (a > b) dir = (dir + 1) % 4;
            else if (a < b) dir = (dir + 3) % 4;
        }
        System.out.println(result);
    }
}
