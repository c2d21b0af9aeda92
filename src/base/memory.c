#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

enum { LARGE_BLOCK = 8 << 20 };

static void prefer_huge_pages(void *memory, size_t size);

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (memory && count * size >= LARGE_BLOCK)
        prefer_huge_pages(memory, count * size);
    return memory;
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

static void prefer_huge_pages(void *memory, size_t size)
{
    size_t before = whole_huge_pages((uintptr_t)memory) - (uintptr_t)memory;
    madvise((char *)memory + before, (size - before) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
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
    prefer_huge_pages(mapped + before, size);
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
static void prefer_huge_pages(void *memory, size_t size)
{
    (void)memory;
    (void)size;
}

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
