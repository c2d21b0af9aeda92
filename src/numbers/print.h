/* The fast paths of the writer. */
#pragma once

#include "base/compiler.h"

enum {
    PRINTED_NUMBER_MOST = 12, /* a sign, ten digits and a space */
    PRINT_SLACK = 32,         /* bytes past the end that printing may overwrite */
};

/* Both print each value with a space after it, and return the end. */
char *print_portable(char *out, const uint32_t *values, size_t count);
char *print_avx2(char *out, const uint32_t *values, size_t count);
