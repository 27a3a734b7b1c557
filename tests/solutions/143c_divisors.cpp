/// Right: lists the divisors, and tries each pair.
#include <cstdio>

int n, count, divisors[1350];

int main() {
  scanf("%d", &n);
  for (int i = 1; i <= 31622 && i * i <= n; i++) {
    if (n % i != 0) continue;
    divisors[count++] = i;
    if (i * i < n) divisors[count++] = n / i;
  }
  long long least = -1;
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < count; j++) {
      long long a = divisors[i], b = divisors[j];
      if (a * b > n || n % (a * b) != 0) continue;
      long long stolen = (a + 1) * (b + 2) * (n / a / b + 2) - n;
      if (least < 0 || stolen < least) least = stolen;
    }
  }
  printf("%lld %lld\n", least, 8LL * n + 9);
}
