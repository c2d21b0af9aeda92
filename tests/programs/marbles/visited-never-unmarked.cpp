// Wrong: a depth-first search that never revisits a state, even by a shorter way.
#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;
using Board = vector<string>;

int n, m, best = 11;
set<Board> visited;

// Pushes the marbles along until nothing moves; returns those that fell.
string tilt(Board &b, int dy, int dx) {
    string fell;
    for (bool again = true; again;) {
        again = false;
        for (int y = 1; y < n - 1; y++)
            for (int x = 1; x < m - 1; x++) {
                char &here = b[y][x], &there = b[y + dy][x + dx];
                if (here != 'R' && here != 'B') continue;
                if (there == 'O') fell += here;
                else if (there == '.') there = here;
                else continue;
                here = '.';
                again = true;
            }
    }
    return fell;
}

void dfs(const Board &b, int count) {
    if (count == 10 || !visited.insert(b).second) return;
    int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    for (int d = 0; d < 4; d++) {
        Board next = b;
        string fell = tilt(next, dy[d], dx[d]);
        if (fell == "R") best = min(best, count + 1);
        else if (fell.empty()) dfs(next, count + 1);
    }
}

int main() {
    cin >> n >> m;
    Board b(n);
    for (string &line : b) cin >> line;
    dfs(b, 0);
    cout << (best == 11 ? -1 : best) << '\n';
}
