/* The fast paths of the writer. */
#pragma once

#include "base/compiler.h"
#include "base/cpu.h"

enum {
    PRINTED_NUMBER_MOST = 12, /* a sign, ten digits and a space */
    PRINT_SLACK = 32,         /* bytes past the end that printing may overwrite */
};

/* Prints each value with a space after it, and returns the end. */
typedef char *number_printer(char *out, const uint32_t *values, size_t count);
char *print_portable(char *out, const uint32_t *values, size_t count);
char *print_avx2(char *out, const uint32_t *values, size_t count);
char *print_neon(char *out, const uint32_t *values, size_t count);

static inline number_printer *best_printer(void)
{
#if HAVE_AVX2_PATH
    return vectors_allowed() ? print_avx2 : print_portable;
#elif HAVE_NEON_PATH
    return vectors_allowed() ? print_neon : print_portable;
#else
    return print_portable;
#endif
}
