// Right: tries every series of tilts that changes axis each time.
#include <iostream>
using namespace std;

struct Ball {
    int y, x;
    bool out;
};
char board[10][10];
const int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};

bool step(Ball &a, const Ball &b, int d) {
    int y = a.y + dy[d], x = a.x + dx[d];
    if (a.out || board[y][x] == '#' || (!b.out && b.y == y && b.x == x)) return false;
    a = {y, x, board[y][x] == 'O'};
    return true;
}

int main() {
    int n, m, answer = -1;
    Ball red{}, blue{};
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            cin >> board[i][j];
            if (board[i][j] == 'R') red = {i, j, false};
            if (board[i][j] == 'B') blue = {i, j, false};
        }
    for (int mask = 0; mask < 1 << 11; mask++) {
        Ball r = red, b = blue;
        for (int t = 1; t <= 10; t++) {
            int d = (mask + t) % 2 + 2 * (mask >> t & 1);
            while (step(r, b, d) || step(b, r, d)) {}
            if (b.out) break;
            if (r.out) {
                if (answer == -1 || t < answer) answer = t;
                break;
            }
        }
    }
    cout << answer << '\n';
}
