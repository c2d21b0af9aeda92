// Right: C++ with bits/stdc++.h.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, r = 0, c = 0;
    cin >> n;
    vector<vector<int>> a(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            cin >> a[i][j];
            if (a[i][j] == 9) r = i, c = j, a[i][j] = 0;
        }
    }
    const pair<int, int> dirs[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int sz = 2, cnt = 0, total = 0;
    for (bool ate = true; ate;) {
        ate = false;
        // 거리가 짧은 칸부터 꺼낸다
        set<tuple<int, int, int>> open;
        vector<vector<bool>> vis(n, vector<bool>(n));
        open.emplace(0, r, c);
        vis[r][c] = true;
        while (!open.empty() && !ate) {
            auto [d, y, x] = *open.begin();
            open.erase(open.begin());
            if (a[y][x] && a[y][x] < sz) {
                a[y][x] = 0;
                r = y, c = x, total += d, ate = true;
                if (++cnt == sz) sz++, cnt = 0;
            }
            for (auto [p, q] : dirs) {
                int ny = y + p, nx = x + q;
                if (min(ny, nx) < 0 || max(ny, nx) >= n) continue;
                if (vis[ny][nx] || a[ny][nx] > sz) continue;
                vis[ny][nx] = true;
                open.emplace(d + 1, ny, nx);
            }
        }
    }
    cout << total << '\n';
}
