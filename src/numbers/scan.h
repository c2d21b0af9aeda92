/* The fast paths of the reader. They take only plain text: ASCII numbers of one sign between spaces, tabs or commas, on
 * one line. They stop before anything else and never report an error; that is left to the careful path in reader.c,
 * which is why every path gives the same results and positions. */
#pragma once

#include "base/compiler.h"
#include "base/cpu.h"

enum {
    SCAN_MOST = 1024, /* numbers in one scan */
    SCAN_SLACK = 48,  /* values past the last that a scan may overwrite */
    SCAN_LONGEST_NUMBER = 16,
};

struct scan {
    const char *at; /* just after a number; moves to just after the last number taken */
    bool negative;  /* every number but 0 has a minus sign; otherwise none has */
    uint32_t least, most;
    int width; /* the vector path's memory of how long the numbers are; start at 0 */
};

/* A scanner stores the magnitudes of up to `wanted` numbers and returns how many. The text ends with a NUL and has
 * STREAM_MARGIN readable bytes on both sides. */
typedef size_t scanner(struct scan *scan, uint32_t *values, size_t wanted);
size_t scan_portable(struct scan *scan, uint32_t *values, size_t wanted);
size_t scan_avx2(struct scan *scan, uint32_t *values, size_t wanted);
size_t scan_neon(struct scan *scan, uint32_t *values, size_t wanted);

static inline scanner *best_scanner(void)
{
#if HAVE_AVX2_PATH
    return vectors_allowed() ? scan_avx2 : scan_portable;
#elif HAVE_NEON_PATH
    return vectors_allowed() ? scan_neon : scan_portable;
#else
    return scan_portable;
#endif
}
