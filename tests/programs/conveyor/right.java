// Right: shifts both arrays and counts the zeros afresh every round.
import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().trim().split(" ");
        int n = Integer.parseInt(first[0]);
        int k = Integer.parseInt(first[1]);
        int[] a = Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
        boolean[] robot = new boolean[n];

        int stage = 0;
        while (zeros(a) < k) {
            stage++;
            int last = a[a.length - 1];
            System.arraycopy(a, 0, a, 1, a.length - 1);
            a[0] = last;
            System.arraycopy(robot, 0, robot, 1, n - 1);
            robot[0] = robot[n - 1] = false;

            for (int i = n - 1; i > 0; i--) {
                if (robot[i - 1] && !robot[i] && a[i] > 0) {
                    robot[i - 1] = false;
                    robot[i] = i < n - 1;
                    a[i]--;
                }
            }
            if (a[0] > 0) {
                robot[0] = true;
                a[0]--;
            }
        }
        System.out.println(stage);
    }

    static int zeros(int[] a) {
        int count = 0;
        for (int v : a) if (v == 0) count++;
        return count;
    }
}
