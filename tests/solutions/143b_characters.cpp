/// Right: copies the characters that it needs.
#include <cstdio>

char s[101], out[140];
int length, size;

int main() {
  scanf("%s", s);
  while (s[length] != 0) length++;
  int first = s[0] == '-' ? 1 : 0, point = length;
  for (int i = 0; i < length; i++) {
    if (s[i] == '.') point = i;
  }
  if (first == 1) out[size++] = '(';
  out[size++] = '$';
  for (int i = first; i < point; i++) {
    if (i > first && (point - i) % 3 == 0) out[size++] = ',';
    out[size++] = s[i];
  }
  out[size++] = '.';
  for (int i = point + 1; i <= point + 2; i++) out[size++] = i < length ? s[i] : '0';
  if (first == 1) out[size++] = ')';
  puts(out);
}
