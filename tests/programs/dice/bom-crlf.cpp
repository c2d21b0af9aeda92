// Right: the source has a byte order mark and CRLF line ends.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

vector<int> parent;

int findRoot(int v) {
    return parent[v] == v ? v : parent[v] = findRoot(parent[v]);
}

int main() {
    int h, w, k;
    cin >> h >> w >> k;
    vector<int> cell(h * w), members(h * w);
    for (int &v : cell) cin >> v;
    parent.resize(h * w);
    iota(parent.begin(), parent.end(), 0);
    const vector<pair<int, int>> links = {{0, 1}, {1, 0}};
    for (int v = 0; v < h * w; v++) {
        for (auto [a, b] : links) {
            int y = v / w + a, x = v % w + b;
            if (y >= h || x < 0 || x >= w || cell[y * w + x] != cell[v]) continue;
            int root = findRoot(y * w + x);
            parent[findRoot(v)] = root;
        }
    }
    for (int v = 0; v < h * w; v++) members[findRoot(v)]++;

    // side[d] faces heading d: east, south, west, north
    int side[4] = {3, 5, 4, 2}, under = 6;
    const int dy[4] = {0, 1, 0, -1}, dx[4] = {1, 0, -1, 0};
    int y = 0, x = 0, d = 0, score = 0;
    while (k--) {
        if (y + dy[d] < 0 || y + dy[d] >= h || x + dx[d] < 0 || x + dx[d] >= w) d ^= 2;
        y += dy[d];
        x += dx[d];
        side[d ^ 2] = under;
        under = side[d];
        side[d] = 7 - side[d ^ 2];
        int b = cell[y * w + x];
        score += b * members[findRoot(y * w + x)];
        d = (d + 4 + (under > b) - (under < b)) % 4;
    }
    cout << score << endl;
}
