// Right.
#include <stdio.h>

#define MAXN 2000

/* Unsigned arithmetic throughout: the true counts are never negative. */
typedef unsigned long long u64;

static u64 crater[MAXN][MAXN], answer[MAXN][MAXN];

/* No height is positive, so the minus sign is simply skipped. */
static u64 next_magnitude(void)
{
    u64 value = 0;
    int ch;
    do
    {
        ch = getchar_unlocked();
    } while (ch != EOF && ch < '0');
    while (ch >= '0')
    {
        value = 10 * value + (u64)(ch - '0');
        ch = getchar_unlocked();
    }
    return value;
}

static void show(long long value, char end)
{
    char text[24], *p = text + sizeof text;
    u64 rest = value < 0 ? -(u64)value : (u64)value;
    *--p = end;
    do
    {
        *--p = (char)('0' + rest % 10);
    } while (rest /= 10);
    if (value < 0)
        *--p = '-';
    while (p < text + sizeof text)
        putchar_unlocked(*p++);
}

static u64 at(u64 grid[][MAXN], int r, int c)
{
    return r < 0 || c < 0 ? 0 : grid[r][c];
}

int main(void)
{
    int n = (int)next_magnitude();
    int m = (int)next_magnitude();
    int reach = m / 2;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            crater[r][c] = next_magnitude();

    for (int r = reach; r + reach < n; r++)
    {
        for (int c = reach; c + reach < n; c++)
        {
            int top = r - reach, left = c - reach;
            u64 here = crater[top][left] + at(crater, top - 1, left - 1);
            here -= at(crater, top - 1, left) + at(crater, top, left - 1);
            here += at(answer, r - m, c) + at(answer, r, c - m);
            here -= at(answer, r - m, c - m);
            answer[r][c] = here;
        }
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            show((long long)answer[r][c], c == n - 1 ? '\n' : ' ');
    return 0;
}
