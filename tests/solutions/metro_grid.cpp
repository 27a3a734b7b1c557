/// Right: the recurrence over every crossing, two rows at a time.
#include <cstdio>

int n, m, k;
bool cross[1001][1001];
double dist[2][1001];

double min(double a, double b) { return a < b ? a : b; }

int main() {
  scanf("%d %d %d", &n, &m, &k);
  for (int i = 0; i < k; i++) {
    int x, y;
    scanf("%d %d", &x, &y);
    cross[x][y] = true;
  }
  for (int j = 0; j <= m; j++) dist[0][j] = 100 * j;
  for (int i = 1; i <= n; i++) {
    double *now = dist[i % 2], *last = dist[1 - i % 2];
    now[0] = 100 * i;
    for (int j = 1; j <= m; j++) {
      now[j] = min(now[j - 1], last[j]) + 100;
      if (cross[i][j]) now[j] = min(now[j], last[j - 1] + 141.421356);
    }
  }
  printf("%.0f\n", dist[n % 2][m]);
}
