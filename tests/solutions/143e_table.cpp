/// Right: a table of the counts, and a search for a layout with that many.
#include <cstdio>

const int most[7][7] = {{1, 1, 2, 2, 3, 3, 4},   {1, 2, 2, 3, 4, 4, 5},  {2, 2, 4, 4, 5, 6, 7},
                        {2, 3, 4, 5, 6, 7, 8},   {3, 4, 5, 6, 8, 9, 10}, {3, 4, 6, 7, 9, 10, 12},
                        {4, 5, 7, 8, 10, 12, 13}};
const int dx[4][5] = {{0, 0, 0, 1, 2}, {0, 1, 2, 2, 2}, {0, 1, 1, 1, 2}, {0, 1, 1, 1, 2}};
const int dy[4][5] = {{0, 1, 2, 1, 1}, {0, 0, -1, 0, 1}, {0, 0, 1, 2, 0}, {0, -2, -1, 0, 0}};
int n, m, goal;
char board[9][10];

bool search(int cell, int placed, int waste) {
  if (placed == goal) return true;
  if (cell == n * m || waste < 0) return false;
  int x = cell / m, y = cell % m;
  if (board[x][y] != '.') return search(cell + 1, placed, waste);
  for (int k = 0; k < 4; k++) {
    bool fits = true;
    for (int i = 0; i < 5 && fits; i++) {
      int u = x + dx[k][i], v = y + dy[k][i];
      fits = u < n && v >= 0 && v < m && board[u][v] == '.';
    }
    if (!fits) continue;
    for (int i = 0; i < 5; i++) board[x + dx[k][i]][y + dy[k][i]] = static_cast<char>('A' + placed);
    if (search(cell + 1, placed + 1, waste)) return true;
    for (int i = 0; i < 5; i++) board[x + dx[k][i]][y + dy[k][i]] = '.';
  }
  return search(cell + 1, placed, waste - 1);
}

int main() {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n * m; i++) board[i / m][i % m] = '.';
  goal = n < 3 || m < 3 ? 0 : most[n - 3][m - 3];
  search(0, 0, n * m - 5 * goal);
  printf("%d\n", goal);
  for (int i = 0; i < n; i++) puts(board[i]);
}
