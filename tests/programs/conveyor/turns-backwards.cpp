// Wrong: turns the plates from the front to the back, against the robots.
#include <deque>
#include <iostream>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    deque<int> belt(2 * n);
    deque<bool> robot(n, false);
    for (int &x : belt) cin >> x;

    int step = 0, zero = 0;
    auto wear = [&](int i) {
        robot[i] = i != n - 1;
        if (--belt[i] == 0) zero++;
    };
    while (zero < k) {
        step++;
        belt.push_back(belt.front());
        belt.pop_front();
        robot.pop_back();
        robot.push_front(false);
        robot.back() = false;
        for (int i = n - 2; i >= 0; i--) {
            if (robot[i] && !robot[i + 1] && belt[i + 1] > 0) {
                robot[i] = false;
                wear(i + 1);
            }
        }
        if (belt[0] > 0) wear(0);
    }
    cout << step << endl;
}
