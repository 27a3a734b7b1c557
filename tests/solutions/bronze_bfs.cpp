/// Right: a breadth-first search with an array for its queue.
#include <cstdio>

int n, m, p, q, a[31][31], dist[31][31], qx[901], qy[901], head, tail;

int main() {
  scanf("%d %d %d %d", &n, &m, &p, &q);
  const int dx[8] = {p, p, -p, -p, q, q, -q, -q}, dy[8] = {q, -q, q, -q, p, -p, p, -p};
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      scanf("%d", &a[i][j]);
      dist[i][j] = 700;
      if (a[i][j] == 3) qx[tail] = i, qy[tail++] = j, dist[i][j] = 0;
    }
  }
  for (; head < tail; head++) {
    int x = qx[head], y = qy[head];
    if (a[x][y] == 4) return printf("%d\n", dist[x][y]) < 0;
    for (int k = 0; k < 8; k++) {
      int u = x + dx[k], v = y + dy[k];
      if (u < 1 || u > n || v < 1 || v > m || a[u][v] == 0 || a[u][v] == 2) continue;
      if (dist[x][y] + 1 < dist[u][v]) dist[u][v] = dist[x][y] + 1, qx[tail] = u, qy[tail++] = v;
    }
  }
}
