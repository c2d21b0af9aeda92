// Right: keeps the sharks in a map ordered by column, then row.
#include <cstdio>
#include <map>
using namespace std;

struct Info { int vr, vc, size; };

void advanceOn(int &p, int &v, int n) {
    int cycle = 2 * (n - 1);
    p = ((p + v) % cycle + cycle) % cycle;
    if (p >= n) {
        p = cycle - p;
        v = -v;
    }
}

int main() {
    int R, C, M;
    scanf("%d %d %d", &R, &C, &M);
    map<pair<int, int>, Info> sea;
    while (M--) {
        int r, c, s, d, z;
        scanf("%d %d %d %d %d", &r, &c, &s, &d, &z);
        sea[{c - 1, r - 1}] = {d == 1 ? -s : d == 2 ? s : 0, d == 3 ? s : d == 4 ? -s : 0, z};
    }
    int sum = 0;
    for (int man = 0; man < C; man++) {
        auto top = sea.lower_bound({man, 0});
        if (top != sea.end() && top->first.first == man) {
            sum += top->second.size;
            sea.erase(top);
        }
        map<pair<int, int>, Info> moved;
        for (auto &entry : sea) {
            int c = entry.first.first, r = entry.first.second;
            Info info = entry.second;
            advanceOn(r, info.vr, R);
            advanceOn(c, info.vc, C);
            Info &slot = moved[{c, r}];
            if (slot.size < info.size) slot = info;
        }
        sea.swap(moved);
    }
    printf("%d\n", sum);
}
