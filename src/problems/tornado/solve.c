#include "problems/tornado/tornado.h"

#include "base/memory.h"
#include "problems/tornado/sweep.h"

/* Returns whether any pile needed its high half. */
static bool store_span(uint16_t *restrict low, uint16_t *restrict high, const struct span *span)
{
    const uint32_t *piles = span->values;
    const int length = span->length;
    uint32_t all = 0;
    for (int i = 0; i < length; i++) {
        low[i] = (uint16_t)piles[i];
        all |= piles[i];
    }
    for (int i = 0; all > UINT16_MAX && i < length; i++)
        high[i] = (uint16_t)(piles[i] >> 16);
    return all > UINT16_MAX;
}

bool tornado_solve(struct input *input, struct writer *answer)
{
    int side = (int)input->puzzle.scalars[TORNADO_N];
    size_t stride = row_stride(side), cells = stride * (size_t)side;
    size_t size = sweep_room(side) + 2 * cells * sizeof(uint16_t);
    uint32_t *room = input_reserve(input, size);
    if (!room)
        return false;
    uint16_t *low = (uint16_t *)(room + sweep_room(side) / sizeof *room), *high = low + cells;
    bool any_high = false;
    for (const struct span *span; (span = next_span(input));) {
        size_t first = (size_t)span->row * stride + (size_t)span->col;
        any_high |= store_span(low + first, high + first, span);
    }
    if (input_ok(input) && answer) {
        write_total(answer, total_of(sweep_sand((struct sand){side, low, any_high ? high : NULL}, room)));
        end_line(answer);
    }
    release_pages(room, size);
    return input_ok(input);
}
