// Wrong: puts a robot on position 1 without looking at the plate's durability.
import java.util.*;

public class Main {
    static class Plate {
        int durability;
        boolean robot;
    }

    static int worn;

    static void stepOn(Plate p) {
        p.robot = true;
        p.durability--;
        if (p.durability == 0) worn++;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt();
        ArrayList<Plate> belt = new ArrayList<>();
        for (int i = 0; i < 2 * n; i++) {
            Plate p = new Plate();
            p.durability = sc.nextInt();
            belt.add(p);
        }
        int stage = 0;
        while (worn < k) {
            stage++;
            belt.add(0, belt.remove(2 * n - 1));
            belt.get(n - 1).robot = false;
            for (int i = n - 2; i >= 0; i--) {
                Plate cur = belt.get(i), next = belt.get(i + 1);
                if (cur.robot && !next.robot && next.durability >= 1) {
                    cur.robot = false;
                    stepOn(next);
                }
            }
            belt.get(n - 1).robot = false;
            if (!belt.get(0).robot) stepOn(belt.get(0));
        }
        System.out.println(stage);
    }
}
