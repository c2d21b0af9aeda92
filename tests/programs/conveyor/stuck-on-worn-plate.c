// Wrong: a robot will not leave a plate of durability 0.
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    int durability[202];
    bool robot[202];
} Belt;

int N, K;

Belt turned(const Belt *old)
{
    Belt b = {{0}, {false}};
    for (int i = 1; i <= 2 * N; i++) {
        int to = i == 2 * N ? 1 : i + 1;
        b.durability[to] = old->durability[i];
        b.robot[to] = old->robot[i] && to < N;
    }
    return b;
}

int main(void)
{
    static Belt b;
    int round = 0, worn = 0;

    scanf("%d %d", &N, &K);
    for (int i = 1; i <= 2 * N; i++)
        scanf("%d", &b.durability[i]);
    while (worn < K) {
        round++;
        b = turned(&b);
        for (int i = N - 1; i >= 1; i--) {
            if (b.robot[i] && b.durability[i] > 0 && !b.robot[i + 1] && b.durability[i + 1] > 0) {
                b.robot[i] = false;
                b.robot[i + 1] = i + 1 < N;
                worn += --b.durability[i + 1] == 0;
            }
        }
        if (b.durability[1] > 0) {
            b.robot[1] = true;
            worn += --b.durability[1] == 0;
        }
    }
    printf("%d\n", round);
    return 0;
}
