/* The second thread that the library may borrow. */
#pragma once

#include "base/helper.h"

/* NULL if this process may use only one processor, or has no memory. The thread starts with the first task. */
struct helper *helper_open(void);
/* Takes NULL too. Every task must have been awaited. */
void helper_close(struct helper *helper);
