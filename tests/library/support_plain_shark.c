#include "support_redirect.h"

#define main plain_shark
#include "../../examples/shark/solution.c" /* NOLINT(bugprone-suspicious-include) */
