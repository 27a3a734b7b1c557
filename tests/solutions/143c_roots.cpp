/// Right: the least factor up to the cube root, and the next up to the square root of the rest.
#include <cstdio>

long long n, least = 6000000000, most;

void consider(long long a, long long b, long long c) {
  long long stolen = (a + 1) * (b + 2) * (c + 2) - n;
  if (stolen < least) least = stolen;
  if (stolen > most) most = stolen;
}

int main() {
  scanf("%lld", &n);
  for (long long a = 1; a * a * a <= n; a++) {
    if (n % a != 0) continue;
    for (long long b = a; b * b <= n / a; b++) {
      if (n / a % b != 0) continue;
      long long c = n / a / b;
      consider(a, b, c), consider(b, a, c), consider(c, a, b);
    }
  }
  printf("%lld %lld\n", least, most);
}
