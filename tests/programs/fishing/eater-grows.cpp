// Wrong: the largest shark on a cell gains the sizes of those that it eats.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Shark { int r, c, s, d, z; };
int R, C, M;
vector<Shark> cell[101][101];

void Move(Shark &a) {
    bool vertical = a.d <= 2;
    int &p = vertical ? a.r : a.c;
    int n = vertical ? R : C;
    int sign = (a.d == 2 || a.d == 3) ? 1 : -1;
    p += sign * (a.s % (2 * n - 2));
    while (p < 1 || p > n) {
        p = p < 1 ? 2 - p : 2 * n - p;
        sign = -sign;
    }
    a.d = vertical ? (sign > 0 ? 2 : 1) : (sign > 0 ? 3 : 4);
}

int main() {
    cin >> R >> C >> M;
    for (int i = 0; i < M; i++) {
        Shark a;
        cin >> a.r >> a.c >> a.s >> a.d >> a.z;
        cell[a.r][a.c].push_back(a);
    }
    long long answer = 0;
    for (int t = 1; t <= C; t++) {
        for (int i = 1; i <= R; i++)
            if (!cell[i][t].empty()) {
                answer += cell[i][t][0].z;
                cell[i][t].clear();
                break;
            }
        vector<Shark> all;
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++)
                if (!cell[i][j].empty()) {
                    all.push_back(cell[i][j][0]);
                    cell[i][j].clear();
                }
        stable_sort(all.begin(), all.end(), [](const Shark &a, const Shark &b) { return a.z > b.z; });
        for (Shark &a : all) {
            Move(a);
            auto &here = cell[a.r][a.c];
            if (here.empty()) here.push_back(a);
            else here[0].z += a.z;
        }
    }
    cout << answer << '\n';
}
