/// Right up to 63 bits: Dijkstra on one packed cost, counting as it goes.
#include <cstdio>

const int unit = 500, inf = 500000;
int n, m, s, t, a[905], cost[905];
bool done[905];
long long ways[905];

int main() {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) {
    scanf("%d", &a[i]);
    cost[i] = inf;
    if (a[i] == 3) s = i;
    if (a[i] == 4) t = i;
  }
  cost[s] = 0, ways[s] = 1;
  for (int round = 0; round < 900; round++) {
    int u = -1;
    for (int i = 0; i < n * m; i++) {
      if (!done[i] && cost[i] < inf && (u < 0 || cost[i] < cost[u])) u = i;
    }
    if (u < 0 || u == t) break;
    done[u] = true;
    for (int x = u / m - 2; x <= u / m + 2; x++) {
      for (int y = u % m - 2; y <= u % m + 2; y++) {
        if (x < 0 || y < 0 || x >= n || y >= m) continue;
        int v = x * m + y, across = x - u / m, along = y - u % m;
        if (across * across + along * along != 5 || a[v] == 2) continue;
        int c = cost[u] + (a[v] == 0 ? unit : 0) + 1;
        if (c < cost[v]) cost[v] = c, ways[v] = 0;
        if (c == cost[v]) ways[v] += ways[u];
      }
    }
  }
  if (cost[t] >= inf) return puts("-1") < 0;
  printf("%d\n%d\n%lld\n", cost[t] / unit, cost[t] % unit, ways[t]);
}
