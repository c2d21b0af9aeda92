// Wrong: a shark that a larger one displaces is not marked dead, and swims on.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k;
    cin >> n >> m >> k;
    vector<array<int, 5>> v(k);
    vector<bool> gone(k);
    vector<vector<int>> at(n, vector<int>(m, -1));
    for (int i = 0; i < k; i++) {
        auto &[x, y, s, d, z] = v[i];
        cin >> x >> y >> s >> d >> z;
        at[--x][--y] = i;
        d--;
    }
    const int dx[] = {-1, 1, 0, 0}, dy[] = {0, 0, 1, -1};
    int ret = 0;
    for (int t = 0; t < m; t++) {
        for (auto &line : at) {
            if (line[t] < 0) continue;
            ret += v[line[t]][4];
            gone[line[t]] = true;
            break;
        }
        at.assign(n, vector<int>(m, -1));
        for (int i = 0; i < k; i++) {
            if (gone[i]) continue;
            auto &[x, y, s, d, z] = v[i];
            s %= 2 * (d < 2 ? n - 1 : m - 1);
            x += dx[d] * s;
            y += dy[d] * s;
            while (x < 0 || x >= n) x = x < 0 ? -x : 2 * n - 2 - x, d ^= 1;
            while (y < 0 || y >= m) y = y < 0 ? -y : 2 * m - 2 - y, d ^= 1;
            if (at[x][y] >= 0 && v[at[x][y]][4] > z) gone[i] = true;
            else at[x][y] = i;
        }
    }
    cout << ret << "\n";
}
