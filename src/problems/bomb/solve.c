/* Undoes the window sums one direction at a time, as the heights stream by. With squares named by their top-left
 * corner, and a column being the bombs of M corners one above the other:
 *
 *     column(row, col) = depth(row, col)  - depth(row, col - 1)  + column(row, col - M)
 *     bombs(row, col)  = column(row, col) - column(row - 1, col) + bombs(row - M, col)
 *
 * If every earlier cell is possible, both lie within 2^31 of zero. So 32 unsigned bits are enough, and a negative one
 * shows by wrapping round to more than the sum that it is part of. */
#include "problems/bomb/bomb.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "problems/bomb/answer.h"

enum { LANES = 8 };
typedef uint32_t lanes __attribute__((vector_size(LANES * sizeof(uint32_t)), aligned(sizeof(uint32_t)), may_alias));
_Static_assert((int)LANES <= (int)SCAN_SLACK, "the lanes read past the end of a span");

struct survey {
    int blast, centres;
    struct archive bombs;
    const uint32_t *earlier;           /* the bombs M rows up */
    uint32_t *after_earlier;           /* a place in the archive */
    uint32_t *columns, *columns_above; /* a row each, between M zeros and some spare lanes */
    uint32_t *zeros;
    uint32_t depth_before; /* of the cell left of the span */
};

/* Columns M apart form a chain, and eight neighbouring chains run in one register. Lanes past the last chain store
 * nonsense, which the first chains then replace; so those go last. */
ALWAYS_INLINE void find_columns(uint32_t *columns, const uint32_t *depths, uint32_t depth_before, int length, int blast)
{
    columns[0] = depths[0] - depth_before + columns[-blast];
    for (int first = 1 + (LESSER(blast, length) - 1) / LANES * LANES; first > 0; first -= LANES) {
        lanes column = *(lanes *)(columns + first - blast);
        for (ptrdiff_t i = first; i < length; i += blast)
            *(lanes *)(columns + i) = column += *(const lanes *)(depths + i) - *(const lanes *)(depths + i - 1);
    }
}

ALWAYS_INLINE bool find_bombs(uint32_t *restrict bombs, const uint32_t *restrict earlier, const uint32_t *depths,
                              const uint32_t *columns, const uint32_t *above, int length)
{
    uint32_t negative = 0;
    for (int i = 0; i < length; i++) {
        bombs[i] = columns[i] - above[i] + earlier[i];
        negative |= (columns[i] > depths[i]) | (bombs[i] > columns[i]);
    }
    return !negative;
}

ALWAYS_INLINE bool needs_no_bombs(const uint32_t *earlier, const uint32_t *columns, const uint32_t *above, int length)
{
    uint32_t any = 0;
    for (int i = 0; i < length; i++)
        any |= columns[i] - above[i] + earlier[i];
    return !any;
}

/* Returns whether the span is possible. It may be run again on a part of the same span. */
ALWAYS_INLINE bool survey_span(const struct survey *survey, const struct span *span)
{
    const int row = span->row, col = span->col, centres = survey->centres, length = span->length;
    uint32_t *columns = survey->columns + col;
    const uint32_t *above = survey->columns_above + col, *earlier = survey->earlier + LESSER(col, centres);
    int with_squares_above = (int)clamp(centres - col, 0, length),
        with_squares = row < centres ? with_squares_above : 0;
    find_columns(columns, span->values, survey->depth_before, length, survey->blast);
    bool possible =
        with_squares ? find_bombs(open_row(&survey->bombs) + col, earlier, span->values, columns, above, with_squares)
                     : needs_no_bombs(earlier, columns, above, with_squares_above);
    return possible &&
           needs_no_bombs(survey->zeros, columns + with_squares_above, survey->zeros, length - with_squares_above);
}

WITH_AVX2 static bool survey_span_avx2(const struct survey *survey, const struct span *span)
{
    return survey_span(survey, span);
}

static bool survey_span_portable(const struct survey *survey, const struct span *span)
{
    return survey_span(survey, span);
}

static void blame_cell(struct input *input, const struct survey *survey, struct span span)
{
    span.length = 1;
    while (survey_span_portable(survey, &span))
        span.length++;
    struct cell cell = {span.row, span.col + span.length - 1};
    int64_t depth = 0;
    uint32_t *place = survey->after_earlier;
    for (int row = GREATER(cell.row - survey->blast + 1, 0); row <= LESSER(cell.row, survey->centres - 1); row++) {
        const uint32_t *bombs = row < cell.row ? read_row(&survey->bombs, &place) : open_row(&survey->bombs);
        for (int col = GREATER(cell.col - survey->blast + 1, 0); col <= LESSER(cell.col, survey->centres - 1); col++)
            if (!same_cell(cell, (struct cell){row, col}))
                depth += bombs[col];
    }
    fail_at(
        input->error, position_of(input, cell.col),
        TEXT("impossible map: no bombs can make the height {1} at {0}; the cells before it need {2} there{3}",
             "불가능한 지도입니다. {0}의 높이 {1}{1:은/는} 폭탄으로 만들 수 없습니다. 앞의 칸들에 따르면 {2}{3}입니다"),
        cell, -(int64_t)span.values[span.length - 1], -depth,
        within(cell, survey->centres, survey->centres) ? TEXT(", or lower", " 이하") : TEXT("", ""));
}

static void begin_row(struct survey *survey, int row)
{
    uint32_t *finished = survey->columns;
    survey->columns = survey->columns_above;
    survey->columns_above = finished;
    survey->depth_before = 0;
    if (row >= survey->blast)
        survey->earlier = read_row(&survey->bombs, &survey->after_earlier);
}

static void survey_map(struct input *input, struct survey *survey)
{
    bool (*is_possible)(const struct survey *, const struct span *) =
        vectors_allowed() ? survey_span_avx2 : survey_span_portable;
    for (const struct span *span; (span = next_span(input));) {
        if (span->col == 0)
            begin_row(survey, span->row);
        if (!is_possible(survey, span)) {
            blame_cell(input, survey, *span);
            return;
        }
        survey->depth_before = span->values[span->length - 1];
        if (span->col + span->length == input->puzzle.scalars[BOMB_N] && span->row < survey->centres)
            close_row(&survey->bombs);
    }
}

bool bomb_solve(struct input *input, struct writer *answer)
{
    int side = (int)input->puzzle.scalars[BOMB_N], blast = (int)input->puzzle.scalars[BOMB_M],
        centres = side - blast + 1;
    size_t line = (size_t)blast + side + LANES, size = (3 * line + archive_room((size_t)centres)) * sizeof(uint32_t);
    uint32_t *memory = input_reserve(input, size);
    if (!memory)
        return false;
    struct survey survey = {
        .blast = blast,
        .centres = centres,
        .columns = memory + blast,
        .columns_above = memory + line + blast,
        .zeros = memory + 2 * line,
        .earlier = memory + 2 * line,
        .bombs = archive_in(memory + 3 * line, (size_t)centres),
    };
    survey.after_earlier = survey.bombs.first;
    survey_map(input, &survey);
    if (input_ok(input) && answer)
        write_bombs(answer, &survey.bombs, blast / 2, input->helper, survey.columns);
    release_pages(memory, size);
    return input_ok(input);
}
