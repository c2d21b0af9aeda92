#include "support_redirect.h"

#define main plain_bomb
#include "../../examples/bomb/solution.c" /* NOLINT(bugprone-suspicious-include) */
