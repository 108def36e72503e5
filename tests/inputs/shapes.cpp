// Code that gives a back end some of everything: a jump table, loops, calls, exceptions, constants, a stack, assembly.
extern "C" {
extern int total;
int report(int code, double value);
void fill(int *slots);

int choose(int kind, double scale, int *data, long long wide) {
  int slots[4] = {kind};
  fill(slots);
  switch (kind) {
  case 0: return report(1, scale * 1.7);
  case 1: total++; break;
  case 2: *data = 3; break;
  case 3: total = wide >> kind; break;
  case 4: data[2] = 1; break;
  case 5: data[4] = total; break;
  }
  for (int i = 0; i < kind; i++)
    for (int j = i; j < slots[2]; j++)
      total += data[j] > 3 ? data[i] : wide / 7;
#ifndef __AMDGCN__
  __asm__ volatile("" : "+r"(kind) : : "memory");
#endif
  return kind + slots[1];
}

float blend(const float *from, float *to, unsigned char count, float weight) {
  float sum = 0;
  while (count--) {
    float value = from[count] < weight ? weight : from[count];
    sum += to[count] = value * 0.3f;
    if (sum > 100) report(count, sum);
  }
  return __atomic_add_fetch(&total, 1, __ATOMIC_SEQ_CST) ? sum : -sum;
}

#ifdef __cpp_exceptions
int guard(int *slots) {
  int kept = slots[0];
  try {
    fill(slots);
    kept += report(kept, 2.5);
  } catch (...) {
    return kept;
  }
  return kept * 3;
}
#endif
}
