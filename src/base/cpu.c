#include "base/cpu.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

#if !HAVE_AVX2_PATH
#define CPU_HAS(glibc_name, compiler_name) false
#elif __has_include(<sys/platform/x86.h>)
/* glibc has asked already, and asking again is slow in a virtual machine. */
#include <sys/platform/x86.h>
#define CPU_HAS(glibc_name, compiler_name) CPU_FEATURE_ACTIVE(glibc_name)
#else
#define CPU_HAS(glibc_name, compiler_name) __builtin_cpu_supports(compiler_name)
#endif

bool vectors_allowed(void)
{
    const char *portable = getenv("GRIDSTEP_PORTABLE");
    if (portable && *portable && strcmp(portable, "0") != 0)
        return false;
    return HAVE_NEON_PATH || (CPU_HAS(AVX2, "avx2") && CPU_HAS(BMI1, "bmi") && CPU_HAS(BMI2, "bmi2"));
}
