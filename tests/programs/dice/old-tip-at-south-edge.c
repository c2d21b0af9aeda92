// Wrong: tips the die along the old heading, but only when it bounces off the south edge.
#include <stdio.h>

/* Three faces are enough: the opposite ones add up to 7. */
struct die {
    int up, right, front;
};

static int rows, cols, grid[20][20];

static struct die tip(struct die d, int vr, int vc) {
    if (vc > 0) return (struct die){7 - d.right, d.up, d.front};
    if (vc < 0) return (struct die){d.right, 7 - d.up, d.front};
    if (vr > 0) return (struct die){7 - d.front, d.right, d.up};
    return (struct die){d.front, d.right, 7 - d.up};
}

static int outside(int r, int c) {
    return r < 0 || c < 0 || r >= rows || c >= cols;
}

static int points(int r0, int c0) {
    static const int step[5] = {0, 1, 0, -1, 0};
    int list[400], taken[20][20] = {{0}}, size = 0;
    list[size++] = r0 * cols + c0;
    taken[r0][c0] = 1;
    for (int i = 0; i < size; i++) {
        for (int s = 0; s < 4; s++) {
            int r = list[i] / cols + step[s], c = list[i] % cols + step[s + 1];
            if (outside(r, c) || taken[r][c] || grid[r][c] != grid[r0][c0])
                continue;
            taken[r][c] = 1;
            list[size++] = r * cols + c;
        }
    }
    return size * grid[r0][c0];
}

int main(void) {
    struct die d = {1, 3, 5};
    int moves, r = 0, c = 0, vr = 0, vc = 1;
    long total = 0;
    scanf("%d %d %d", &rows, &cols, &moves);
    for (int i = 0; i < rows * cols; i++)
        scanf("%d", &grid[i / cols][i % cols]);
    for (int t = 1; t <= moves; t++) {
        int off_south = r + vr == rows;
        if (outside(r + vr, c + vc)) {
            vr = -vr;
            vc = -vc;
        }
        d = tip(d, off_south ? 1 : vr, vc);
        r += vr;
        c += vc;
        total += points(r, c);
        int diff = 7 - d.up - grid[r][c], was = vr;
        if (diff > 0) {
            vr = vc;
            vc = -was;
        } else if (diff < 0) {
            vr = -vc;
            vc = was;
        }
    }
    printf("%ld\n", total);
    return 0;
}
