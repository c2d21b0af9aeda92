#include "support_rules.h"

#include <stdlib.h>

struct place moved(struct place from, int heading)
{
    static const struct place STEP[] = {[EAST] = {0, 1}, [SOUTH] = {1, 0}, [WEST] = {0, -1}, [NORTH] = {-1, 0}};
    return (struct place){from.row + STEP[heading].row, from.col + STEP[heading].col};
}

bool inside(const struct numbers *board, struct place place)
{
    return board_has(board, place.row, place.col);
}

int64_t *at(const struct numbers *board, struct place place)
{
    return board_at(board, place.row, place.col);
}

int64_t sum_of(const struct numbers *board)
{
    int64_t sum = 0;
    for (int i = 0; i < board->rows * board->cols; i++)
        sum += board->cells[i];
    return sum;
}

struct numbers distances(const struct numbers *board, struct place start, int64_t low, int64_t high)
{
    struct numbers distance = board_new(board->rows, board->cols);
    struct place *queue = zeroed((size_t)board->rows * board->cols, sizeof *queue);
    int queued = 0;

    for (int i = 0; i < board->rows * board->cols; i++)
        distance.cells[i] = -1;
    *at(&distance, start) = 0;
    queue[queued++] = start;
    for (int head = 0; head < queued; head++) {
        for (int heading = EAST; heading <= NORTH; heading++) {
            struct place to = moved(queue[head], heading);
            if (!inside(board, to) || *at(&distance, to) >= 0 || *at(board, to) < low || *at(board, to) > high)
                continue;
            *at(&distance, to) = *at(&distance, queue[head]) + 1;
            queue[queued++] = to;
        }
    }
    free(queue);
    return distance;
}

void expect_number(const char *name, const struct bytes *input, int64_t number)
{
    struct bytes answer = {0};
    bytes_add_number(&answer, number);
    bytes_add_text(&answer, "\n");
    expect_answer(problem_named(name), from_bytes(input), answer.data);
    bytes_free(&answer);
}

gridstep_run *opened(const char *name, const struct bytes *input)
{
    gridstep_source source = from_bytes(input);
    gridstep_run *run = NULL;
    assert_int_equal(gridstep_run_open(problem_named(name), &source, &run, NULL, NULL), GRIDSTEP_OK);
    return run;
}

void expect_step(gridstep_run *run, struct place place, int64_t total)
{
    gridstep_step step;
    assert_true(gridstep_run_next(run, &step));
    assert_int_equal(step.row, place.row);
    assert_int_equal(step.col, place.col);
    assert_int_equal(step.total, total);
}

void expect_end(gridstep_run *run)
{
    assert_false(gridstep_run_next(run, NULL));
    gridstep_run_close(run);
}
