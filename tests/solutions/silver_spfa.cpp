/// Right up to 63 bits: a relaxing queue for the costs, then a memoised count.
#include <cstdio>

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
const int inf = 1000;
int n, m, sx, sy, tx, ty, a[32][32], pads[32][32], jumps[32][32], qx[12000], qy[12000];
bool queued[32][32], known[32][32];
long long ways[32][32];

bool open(int x, int y) { return x >= 1 && x <= n && y >= 1 && y <= m && a[x][y] != 2; }

long long count(int x, int y) {
  if (x == sx && y == sy) return 1;
  if (known[x][y]) return ways[x][y];
  known[x][y] = true;
  for (int k = 0; k < 8; k++) {
    int u = x + dx[k], v = y + dy[k];
    if (open(u, v) && pads[u][v] + (a[x][y] == 0) == pads[x][y] && jumps[u][v] + 1 == jumps[x][y])
      ways[x][y] += count(u, v);
  }
  return ways[x][y];
}

int main() {
  scanf("%d %d", &n, &m);
  for (int i = 1; i <= n; i++) {
    for (int j = 1; j <= m; j++) {
      scanf("%d", &a[i][j]);
      pads[i][j] = inf;
      if (a[i][j] == 3) sx = i, sy = j;
      if (a[i][j] == 4) tx = i, ty = j;
    }
  }
  int head = 0, tail = 1;
  qx[0] = sx, qy[0] = sy, pads[sx][sy] = 0;
  while (head < tail) {
    int x = qx[head], y = qy[head++];
    queued[x][y] = false;
    for (int k = 0; k < 8; k++) {
      int u = x + dx[k], v = y + dy[k];
      if (!open(u, v)) continue;
      int p = pads[x][y] + (a[u][v] == 0), s = jumps[x][y] + 1;
      if (p < pads[u][v] || (p == pads[u][v] && s < jumps[u][v])) {
        pads[u][v] = p, jumps[u][v] = s;
        if (!queued[u][v]) queued[u][v] = true, qx[tail] = u, qy[tail++] = v;
      }
    }
  }
  if (pads[tx][ty] == inf) return puts("-1") < 0;
  printf("%d\n%d\n%lld\n", pads[tx][ty], jumps[tx][ty], count(tx, ty));
}
