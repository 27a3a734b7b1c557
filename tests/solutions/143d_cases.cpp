/// Right: one rule for each width.
#include <cstdio>

int main() {
  int n, m, knights;
  scanf("%d %d", &n, &m);
  int narrow = n < m ? n : m, wide = n + m - narrow;
  if (narrow == 1) {
    knights = wide;
  } else if (narrow == 2) {
    knights = wide / 4 * 4 + (wide % 4 >= 2 ? 4 : wide % 4 * 2);
  } else {
    knights = (n * m + 1) / 2;
  }
  printf("%d\n", knights);
}
