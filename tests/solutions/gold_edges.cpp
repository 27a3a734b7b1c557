/// Right: an edge for each pair of water cells that lilypads join, then a counting BFS.
#include <cstdio>

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int n, m, s, t, edges, a[31][31], seen[31][31], first[1000], next[600000], to[600000], dist[1000],
    queue[1000];
long long ways[1000];

int id(int x, int y) { return (x - 1) * 30 + y; }

void link(int from, int x, int y) {
  seen[x][y] = from;
  for (int k = 0; k < 8; k++) {
    int u = x + dx[k], v = y + dy[k];
    if (u < 1 || v < 1 || u > n || v > m || seen[u][v] == from || a[u][v] == 2) continue;
    if (a[u][v] == 1) {
      link(from, u, v);
    } else {
      seen[u][v] = from;
      to[++edges] = id(u, v), next[edges] = first[from], first[from] = edges;
    }
  }
}

int main() {
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
  }
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      if (a[i][j] == 3) s = id(i, j);
      if (a[i][j] == 4) t = id(i, j);
      if (a[i][j] == 0 || a[i][j] == 3) link(id(i, j), i, j);
      dist[id(i, j)] = 400;
    }
  }
  int head = 0, tail = 0;
  queue[tail++] = s, dist[s] = 0, ways[s] = 1;
  while (head < tail) {
    int u = queue[head++];
    for (int e = first[u]; e > 0; e = next[e]) {
      int v = to[e];
      if (dist[v] > dist[u] + 1) dist[v] = dist[u] + 1, queue[tail++] = v;
      if (dist[v] == dist[u] + 1) ways[v] += ways[u];
    }
  }
  if (dist[t] == 400) return puts("-1") < 0;
  printf("%d\n%lld\n", dist[t] - 1, ways[t]);
}
