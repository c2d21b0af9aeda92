#include "problems/tornado/tornado.h"

#include "base/memory.h"
#include "problems/tornado/sweep.h"

#include <string.h>

static bool check_centre(struct input *input, const struct span *span)
{
    int centre = input->puzzle.rows / 2, offset = centre - span->col;
    if (input->limits != JUDGE_LIMITS || span->row != centre || offset < 0 || offset >= span->length ||
        span->values[offset] == 0)
        return true;
    return fail_at(
        input->error, position_of(input, centre),
        TEXT("the centre cell {0} holds {1}, but it must be 0", "가운데 칸 {0}의 모래가 {1}입니다. 0이어야 합니다"),
        ((struct cell){centre, centre}), span->values[offset]);
}

bool tornado_solve(struct input *input, struct writer *answer)
{
    int side = input->puzzle.rows;
    size_t stride = row_stride(side), cells = stride * (size_t)side;
    size_t size = (cells + sweep_room(side)) * sizeof(uint32_t);
    uint32_t *grid = input_reserve(input, size);
    if (!grid)
        return false;
    for (const struct span *span; (span = next_span(input)) && check_centre(input, span);)
        memcpy(grid + (size_t)span->row * stride + span->col, span->values, (size_t)span->length * sizeof *grid);
    if (input_ok(input) && answer) {
        write_total(answer, total_of(sweep_sand(grid, side, grid + cells)));
        end_line(answer);
    }
    release_pages(grid, size);
    return input_ok(input);
}
