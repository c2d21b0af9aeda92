// Wrong: leaves R and B on the map and rolls only over '.', so the starting cells act as walls.
#include <cstdio>
#include <deque>
#include <tuple>
using namespace std;

char area[12][12];
bool used[12][12][12][12];
const int dr[4] = {0, -1, 0, 1}, dc[4] = {-1, 0, 1, 0};

bool falls(int &r, int &c, int d, int &len) {
    for (len = 0; area[r + dr[d]][c + dc[d]] == '.'; len++) {
        r += dr[d];
        c += dc[d];
    }
    return area[r + dr[d]][c + dc[d]] == 'O';
}

int main() {
    int n, m, a = 0, b = 0, c = 0, e = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) {
        scanf("%s", area[i]);
        for (int j = 0; j < m; j++) {
            if (area[i][j] == 'R') a = i, b = j;
            if (area[i][j] == 'B') c = i, e = j;
        }
    }
    deque<tuple<int, int, int, int, int>> dq;
    dq.emplace_back(a, b, c, e, 0);
    for (; !dq.empty(); dq.pop_front()) {
        for (int d = 0; d < 4; d++) {
            int t, rl, bl;
            tie(a, b, c, e, t) = dq.front();
            if (t == 10) break;
            bool redIn = falls(a, b, d, rl), blueIn = falls(c, e, d, bl);
            if (blueIn) continue;
            if (redIn) {
                printf("%d\n", t + 1);
                return 0;
            }
            if (a == c && b == e) {
                if (rl > bl) a -= dr[d], b -= dc[d];
                else c -= dr[d], e -= dc[d];
            }
            if (used[a][b][c][e]) continue;
            used[a][b][c][e] = true;
            dq.emplace_back(a, b, c, e, t + 1);
        }
    }
    puts("-1");
}
