/* Every allocation goes through here, so that a test can stand in for this file and make each one fail. */
#pragma once

#include <stddef.h>

/* Zeroed memory, or NULL. Release it with free. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t size);

/* Zeroed memory for a grid, or NULL. Only the pages that are touched count, and on Linux a large grid gets huge pages.
 */
void *reserve_pages(size_t size);
void release_pages(void *pages, size_t size);
