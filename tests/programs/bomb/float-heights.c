// Wrong: passes heights through a float, which is inexact below -2^24.
#include <stdio.h>

int N, M;
long long A[2000][2000];

long long getInt() {
    long long x = 0;
    int c, minus = 0;
    while ((c = getchar_unlocked()) != EOF && c < '0') {
        if (c == '-') minus = 1;
    }
    while (c >= '0') {
        x = x * 10 + c - '0';
        c = getchar_unlocked();
    }
    return minus ? -x : x;
}

void putInt(long long x) {
    if (x < 0) {
        putchar_unlocked('-');
        x = -x;
    }
    if (x >= 10) putInt(x / 10);
    putchar_unlocked('0' + x % 10);
}

int main() {
    N = getInt();
    M = getInt();
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            float height = getInt();
            A[y][x] = (long long)-height;
        }
    }
    // 가로 방향 구간 합 되돌리기
    for (int y = 0; y < N; y++) {
        for (int x = N - 1; x > 0; x--) A[y][x] -= A[y][x - 1];
        for (int x = M; x < N; x++) A[y][x] += A[y][x - M];
    }
    // 세로 방향도 똑같이
    for (int y = N - 1; y > 0; y--) {
        for (int x = 0; x < N; x++) A[y][x] -= A[y - 1][x];
    }
    for (int y = M; y < N; y++) {
        for (int x = 0; x < N; x++) A[y][x] += A[y - M][x];
    }
    int R = M / 2;
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            long long cnt = 0;
            if (y >= R && x >= R && y < N - R && x < N - R) cnt = A[y - R][x - R];
            putInt(cnt);
            putchar_unlocked(x + 1 < N ? ' ' : '\n');
        }
    }
    return 0;
}
