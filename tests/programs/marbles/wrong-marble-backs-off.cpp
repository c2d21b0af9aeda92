// Wrong: of two marbles on one cell, the one that rolled less far steps back.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;
typedef pair<int, int> P;
#define Y first
#define X second

vector<string> b;
P dirs[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

P go(P p, P d) {
    while (b[p.Y][p.X] != 'O' && b[p.Y + d.Y][p.X + d.X] != '#') p = {p.Y + d.Y, p.X + d.X};
    return p;
}

int gap(P p, P q) { return abs(p.Y - q.Y) + abs(p.X - q.X); }

int main() {
    int n, m;
    cin >> n >> m;
    b.resize(n);
    P R, B, O;
    for (int i = 0; i < n; i++) {
        cin >> b[i];
        for (int j = 0; j < m; j++) {
            if (b[i][j] == 'R') R = {i, j};
            if (b[i][j] == 'B') B = {i, j};
            if (b[i][j] == 'O') O = {i, j};
        }
    }
    queue<pair<P, P>> q;
    set<pair<P, P>> seen = {{R, B}};
    q.push({R, B});
    for (int level = 1; level <= 10; level++) {
        for (int left = q.size(); left > 0; left--) {
            R = q.front().first, B = q.front().second;
            q.pop();
            for (P d : dirs) {
                P nr = go(R, d), nb = go(B, d);
                if (nb == O) continue;
                if (nr == O) {
                    cout << level << endl;
                    return 0;
                }
                if (nr == nb) {
                    P &back = gap(R, nr) < gap(B, nb) ? nr : nb;
                    back.Y -= d.Y;
                    back.X -= d.X;
                }
                if (seen.insert({nr, nb}).second) q.push({nr, nb});
            }
        }
    }
    cout << -1 << endl;
}
