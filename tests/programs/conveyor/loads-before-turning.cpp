// Wrong: puts the new robot on at the start of a round, before the belt turns.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<pair<int, bool>> v(2 * n);
    for (auto &p : v) cin >> p.first;

    for (int round = 1;; round++) {
        if (v[0].first > 0) {
            v[0].first--;
            v[0].second = true;
        }
        rotate(v.begin(), v.end() - 1, v.end());
        v[n - 1].second = false;
        for (int i = n - 1; i >= 1; i--) {
            if (v[i - 1].second && !v[i].second && v[i].first > 0) {
                swap(v[i - 1].second, v[i].second);
                v[i].first--;
            }
            v[n - 1].second = false;
        }
        if (count_if(v.begin(), v.end(), [](const pair<int, bool> &p) { return p.first == 0; }) >= k) {
            cout << round << "\n";
            break;
        }
    }
}
