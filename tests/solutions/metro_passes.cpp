/// Right: lengthens chains, in the order given, until none can grow.
#include <cmath>
#include <cstdio>

int n, m, k, best, x[100], y[100], chain[100];

int main() {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < k; i++) scanf("%d %d", &x[i], &y[i]), chain[i] = 1;
  for (int pass = 0; pass < 100; pass++) {
    for (int i = 0; i < k; i++) {
      for (int j = 0; j < k; j++) {
        if (x[j] < x[i] && y[j] < y[i] && chain[j] + 1 > chain[i]) chain[i] = chain[j] + 1;
      }
      if (chain[i] > best) best = chain[i];
    }
  }
  double length = 100.0 * (n + m - 2 * best) + 141.42136 * best;
  printf("%d\n", static_cast<int>(floor(length + 0.5)));
}
