/* cmocka, for tests that look inside the library. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#undef fail /* the library has its own */

#include "base/error.h"

#define NO_ERROR (&(struct error){0})

/* cmocka's fail_msg needs its `fail`. */
#define require(holds, ...)                                                                                            \
    do {                                                                                                               \
        if (!(holds)) {                                                                                                \
            print_error(__VA_ARGS__);                                                                                  \
            print_error("\n");                                                                                         \
            assert_true(!#holds);                                                                                      \
        }                                                                                                              \
    } while (0)
