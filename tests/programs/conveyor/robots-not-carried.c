// Wrong: turns the plates but leaves the robots where they are.
#include <stdio.h>

int n, k;
int life[200];
char on[100];

void rotate(void) {
  int carry = life[2 * n - 1];
  for (int i = 0; i < 2 * n; i++) {
    int t = life[i];
    life[i] = carry;
    carry = t;
  }
  on[n - 1] = 0;
}

void walk(void) {
  for (int i = n - 2; i >= 0; i--)
    if (on[i] == 1 && on[i + 1] == 0 && life[i + 1] > 0) {
      on[i] = 0;
      on[i + 1] = 1;
      life[i + 1]--;
    }
  on[n - 1] = 0;
}

void load(void) {
  if (on[0] == 0 && life[0] > 0) {
    on[0] = 1;
    life[0]--;
  }
}

int finished(void) {
  int cnt = 0;
  for (int i = 0; i < 2 * n; i++) cnt += life[i] == 0;
  return cnt >= k;
}

int main(void) {
  int level = 0;
  scanf("%d %d", &n, &k);
  for (int i = 0; i < 2 * n; i++) scanf("%d", life + i);
  do {
    level++;
    rotate();
    walk();
    load();
  } while (!finished());
  printf("%d", level);
  return 0;
}
