#include "support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *zeroed(size_t count, size_t size)
{
    return or_abort(calloc(count, size));
}

/* A linear congruential generator, whose upper bits are the good ones. */
int64_t draw(uint64_t *seed, int64_t low, int64_t high)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (int64_t)((*seed >> 24) % (uint64_t)(high - low + 1));
}

void bytes_add(struct bytes *bytes, const char *data, size_t length)
{
    if (!bytes->data || bytes->length + length >= bytes->capacity) {
        bytes->capacity = 2 * (bytes->length + length) + 1;
        bytes->data = or_abort(realloc(bytes->data, bytes->capacity));
    }
    memcpy(bytes->data + bytes->length, data, length);
    bytes->length += length;
    bytes->data[bytes->length] = '\0';
}

void bytes_add_text(struct bytes *bytes, const char *text)
{
    bytes_add(bytes, text, strlen(text));
}

void bytes_add_number(struct bytes *bytes, int64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    bytes_add_text(bytes, digits);
}

void bytes_repeat(struct bytes *bytes, const char *text, size_t times)
{
    for (size_t i = 0; i < times; i++)
        bytes_add_text(bytes, text);
}

void bytes_free(struct bytes *bytes)
{
    free(bytes->data);
    *bytes = (struct bytes){0};
}

int bytes_collect(void *context, const char *data, size_t length)
{
    bytes_add(context, data, length);
    return 0;
}

struct numbers board_new(int rows, int cols)
{
    return (struct numbers){.rows = rows, .cols = cols, .cells = zeroed((size_t)rows * cols, sizeof(int64_t))};
}

struct numbers board_random(int rows, int cols, uint64_t *seed, int64_t low, int64_t high)
{
    struct numbers board = board_new(rows, cols);
    for (int i = 0; i < rows * cols; i++)
        board.cells[i] = draw(seed, low, high);
    return board;
}

bool board_has(const struct numbers *board, int row, int col)
{
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

int64_t *board_at(const struct numbers *board, int row, int col)
{
    return &board->cells[(size_t)row * board->cols + col];
}

void board_free(struct numbers *board)
{
    free(board->cells);
    *board = (struct numbers){0};
}

static void add_line(struct bytes *text, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bytes_add_number(text, numbers[i]);
        bytes_add_text(text, i + 1 == count ? "\n" : " ");
    }
}

struct bytes board_text(const struct numbers *board, const int64_t *header, size_t header_count)
{
    struct bytes text = {0};
    add_line(&text, header, header_count);
    for (int row = 0; row < board->rows; row++)
        add_line(&text, board_at(board, row, 0), board->cols);
    return text;
}
