#include "support_redirect.h"

#define main plain_tornado
#include "../../examples/tornado/solution.c" /* NOLINT(bugprone-suspicious-include) */
