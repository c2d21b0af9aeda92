// Right: a breadth-first search in which the marble that rolled further steps back.
import java.util.*;

public class Main {
    static char[][] map;
    static final int[][] DIR = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    static int[] roll(int r, int c, int[] d) {
        int length = 0;
        while (map[r + d[0]][c + d[1]] != '#') {
            r += d[0];
            c += d[1];
            length++;
            if (map[r][c] == 'O') return null;
        }
        return new int[] {r, c, length};
    }

    static int bfs(List<Integer> start) {
        Map<List<Integer>, Integer> dist = new HashMap<>();
        Queue<List<Integer>> q = new LinkedList<>();
        dist.put(start, 0);
        q.offer(start);
        while (!q.isEmpty()) {
            List<Integer> now = q.poll();
            int count = dist.get(now) + 1;
            if (count > 10) break;
            for (int[] d : DIR) {
                int[] red = roll(now.get(0), now.get(1), d);
                int[] blue = roll(now.get(2), now.get(3), d);
                if (blue == null) continue;
                if (red == null) return count;
                if (red[0] == blue[0] && red[1] == blue[1]) {
                    int[] late = red[2] > blue[2] ? red : blue;
                    late[0] -= d[0];
                    late[1] -= d[1];
                }
                List<Integer> next = Arrays.asList(red[0], red[1], blue[0], blue[1]);
                if (dist.putIfAbsent(next, count) == null) q.offer(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        sc.nextInt();
        map = new char[n][];
        Integer[] start = new Integer[4];
        for (int i = 0; i < n; i++) {
            String line = sc.next();
            map[i] = line.toCharArray();
            if (line.contains("R")) {
                start[0] = i;
                start[1] = line.indexOf('R');
            }
            if (line.contains("B")) {
                start[2] = i;
                start[3] = line.indexOf('B');
            }
        }
        System.out.println(bfs(Arrays.asList(start)));
    }
}
