// Wrong: ends only when exactly K plates are worn out.
#include <stdio.h>

int main()
{
    int N, K, a[200], r[200] = {0};
    scanf("%d %d", &N, &K);
    int L = N * 2;
    for (int i = 0; i < L; i++)
        scanf("%d", &a[i]);

    int up = 0, down = N - 1, broken = 0;
    long long ans = 0;
    while (1)
    {
        ans++;
        up = (up + L - 1) % L;
        down = (down + L - 1) % L;
        r[down] = 0;
        for (int to = down; to != up;)
        {
            int from = to ? to - 1 : L - 1;
            if (r[from] && !r[to] && a[to])
            {
                r[from] = 0;
                r[to] = to != down;
                a[to]--;
                if (!a[to]) broken++;
            }
            to = from;
        }
        if (a[up])
        {
            r[up] = 1;
            a[up]--;
            if (!a[up]) broken++;
        }
        if (broken == K) break;
    }
    printf("%lld\n", ans);
}
