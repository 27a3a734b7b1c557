/// Right: works out the digits, and checks them.
#include <cstdio>

int main() {
  int r1, r2, c1, c2, d1, d2;
  scanf("%d %d %d %d %d %d", &r1, &r2, &c1, &c2, &d1, &d2);
  int a = (r1 + c1 - d2) / 2, b = r1 - a, c = c1 - a, d = d1 - a;
  bool sums = c + d == r2 && b + d == c2 && b + c == d2;
  bool digits = a > 0 && a < 10 && b > 0 && b < 10 && c > 0 && c < 10 && d > 0 && d < 10;
  bool distinct = a != b && a != c && a != d && b != c && b != d && c != d;
  if (!sums || !digits || !distinct) return puts("-1") < 0;
  printf("%d %d\n%d %d\n", a, b, c, d);
}
