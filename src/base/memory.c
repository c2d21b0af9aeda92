#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *allocate(size_t count, size_t size)
{
    return calloc(count ? count : 1, size);
}

void *reallocate(void *memory, size_t size)
{
    return realloc(memory, size);
}

#ifdef __linux__
#include <sys/mman.h>

/* Clearing one huge page is cheaper than the faults of an eighth of one. */
enum { HUGE_PAGE = 2 << 20, WORTH_A_HUGE_PAGE = HUGE_PAGE / 8 };

static size_t whole_huge_pages(size_t size)
{
    return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

void *reserve_pages(size_t size)
{
    if (size < WORTH_A_HUGE_PAGE)
        return allocate(size, 1);
    size = whole_huge_pages(size);
    char *mapped = mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return NULL;
    size_t before = whole_huge_pages((uintptr_t)mapped) - (uintptr_t)mapped;
    if (before)
        munmap(mapped, before);
    munmap(mapped + before + size, HUGE_PAGE - before);
#ifdef MADV_HUGEPAGE
    madvise(mapped + before, size, MADV_HUGEPAGE);
#endif
    return mapped + before;
}

void release_pages(void *pages, size_t size)
{
    if (size < WORTH_A_HUGE_PAGE)
        free(pages);
    else if (pages)
        munmap(pages, whole_huge_pages(size));
}
#else
void *reserve_pages(size_t size)
{
    return allocate(size, 1);
}

void release_pages(void *pages, size_t size)
{
    (void)size;
    free(pages);
}
#endif
