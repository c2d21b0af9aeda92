// Right: keeps a queue of the plates that carry a robot, oldest first.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    const int size = 2 * n;
    vector<int> hp(size);
    vector<char> busy(size);
    for (int i = 0; i < size; i++) cin >> hp[i];

    queue<int> robots;
    int in = 0, round = 0;
    while (k > 0) {
        round++;
        in = (in + size - 1) % size;
        int out = (in + n - 1) % size;
        for (int left = robots.size(); left--;) {
            int at = robots.front(), ahead = (at + 1) % size;
            robots.pop();
            busy[at] = 0;
            if (at == out) continue;
            if (!busy[ahead] && hp[ahead] > 0) {
                at = ahead;
                if (--hp[at] == 0) k--;
            }
            if (at == out) continue;
            busy[at] = 1;
            robots.push(at);
        }
        if (hp[in] > 0) {
            busy[in] = 1;
            robots.push(in);
            if (--hp[in] == 0) k--;
        }
    }
    cout << round << '\n';
}
