#include "support_redirect.h"

#define main plain_dice
#include "../../examples/dice/solution.c" /* NOLINT(bugprone-suspicious-include) */
