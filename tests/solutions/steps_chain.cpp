/// Right for a hundred points: sorts those that can be used, and tries each pair.
#include <algorithm>
#include <cstdio>

struct Point {
  int x, y;
} p[101];
int k, used, best, chain[101];

int main() {
  long long sx, sy, tx, ty;
  scanf("%lld %lld %lld %lld %d", &sx, &sy, &tx, &ty, &k);
  if (tx < sx || ty < sy) return puts("-1") < 0;
  for (int i = 0; i < k; i++) {
    int x, y;
    scanf("%d %d", &x, &y);
    if (x >= sx && x < tx && y >= sy && y < ty) p[used++] = {x, y};
  }
  std::sort(p, p + used, [](Point a, Point b) { return a.x < b.x; });
  for (int i = 0; i < used; i++) {
    chain[i] = 1;
    for (int j = 0; j < i; j++) {
      if (p[j].x < p[i].x && p[j].y < p[i].y) chain[i] = std::max(chain[i], chain[j] + 1);
    }
    best = std::max(best, chain[i]);
  }
  long long steps = tx - sx + ty - sy - best;
  printf("%lld\n", steps);
}
