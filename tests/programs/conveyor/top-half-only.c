// Wrong: counts worn-out plates in the top row alone.
#include <stdio.h>

int top[100], bottom[100], box[100];

int main(void) {
    int n, k, i;
    scanf("%d %d", &n, &k);
    for (i = 0; i < n; i++) scanf("%d", &top[i]);
    for (i = n - 1; i >= 0; i--) scanf("%d", &bottom[i]);

    for (long long t = 1;; t++) {
        int falling = top[n - 1], rising = bottom[0];
        for (i = n - 1; i > 0; i--) {
            top[i] = top[i - 1];
            box[i] = box[i - 1];
        }
        for (i = 0; i < n - 1; i++) bottom[i] = bottom[i + 1];
        top[0] = rising;
        bottom[n - 1] = falling;
        box[0] = box[n - 1] = 0;

        for (i = n - 2; i > 0; i--) {
            if (box[i] && !box[i + 1] && top[i + 1] != 0) {
                box[i] = 0;
                box[i + 1] = 1;
                top[i + 1] -= 1;
            }
        }
        box[n - 1] = 0;
        if (top[0] != 0) {
            box[0] = 1;
            top[0] -= 1;
        }

        int zeros = 0;
        for (i = 0; i < n; i++)
            if (top[i] == 0) zeros++;
        if (zeros >= k) {
            printf("%lld\n", t);
            return 0;
        }
    }
}
