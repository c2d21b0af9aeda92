// Wrong: leaves the loop before counting the last round, and prints one too few.
#include <stdio.h>

int d[200], pos[200001]; /* pos: a queue of robots, oldest first */

int main(void)
{
    int n, k, head = 0, tail = 0, shift = 0, count = 0, result = 0;
    scanf("%d%d", &n, &k);
    int len = n + n;
    for (int i = 0; i < len; ++i)
        scanf("%d", &d[i]);
    for (;;) {
        shift = (shift + len - 1) % len;
        for (int i = head; i < tail; ++i)
            pos[i]++;
        if (head < tail && pos[head] == n - 1)
            head++;
        for (int i = head; i < tail; ++i) {
            int *plate = &d[(shift + pos[i] + 1) % len];
            if (*plate == 0 || (i > head && pos[i - 1] == pos[i] + 1))
                continue;
            if (--*plate == 0)
                count++;
            if (++pos[i] == n - 1)
                head++;
        }
        if (d[shift] > 0) {
            pos[tail++] = 0;
            if (--d[shift] == 0)
                count++;
        }
        if (count >= k)
            break;
        result++;
    }
    printf("%d\n", result);
    return 0;
}
