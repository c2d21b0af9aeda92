// What is precompiled. Only GCC finds the result by itself.
#ifdef __clang__
#error Clang would not use it
#else
#include <bits/stdc++.h>
#endif
