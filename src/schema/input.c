#include "schema/input.h"

#include "base/memory.h"

#include <string.h>

static void say_header(struct buffer *text, const struct format *format)
{
    for (int i = 0; i < format->field_count; i++)
        say(text, i ? " {0}" : "{0}", format->fields[i].name);
}

static bool header_missing(struct input *input, int index)
{
    char array[32];
    struct buffer names = buffer_over(array, sizeof array, GRIDSTEP_ENGLISH);
    say_header(&names, input->puzzle.format);
    input->exhausted = true;
    return fail_at(input->error, index ? input->reader.number_end : input->reader.position,
                   TEXT("too few numbers: the input ends before {0}; it must begin with the header '{1}'",
                        "숫자가 모자랍니다. {0}{0:이/가} 나오기 전에 입력이 끝났습니다. 첫 줄은 '{1}'입니다"),
                   input->puzzle.format->fields[index].name, array);
}

static bool read_header(struct input *input)
{
    for (int i = 0; i < input->puzzle.format->field_count; i++) {
        enum reading reading = reader_next(&input->reader, &input->puzzle.header[i]);
        if (reading != READ_NUMBER)
            return reading == READ_END && header_missing(input, i);
        if (!check_header_field(&input->puzzle, i, input->limits, input->error))
            return fail_at(input->error, input->reader.number_start, "{0}", input->error->detail.message);
    }
    return true;
}

bool input_open(struct input *input, const struct format *format, enum limits limits, const gridstep_source *source,
                struct error *error)
{
    *input = (struct input){.puzzle.format = format, .limits = limits, .error = error};
    if (!reader_open(&input->reader, source, error) || !reader_skip_titles(&input->reader) || !read_header(input))
        return false;
    puzzle_measure(&input->puzzle);
    struct range range = format->cell_range[limits];
    reader_begin_grid(&input->reader, (uint64_t)input->puzzle.cols, range.least, range.most);
    return true;
}

/* Blames the first row of the wrong length, if the grid is laid out in rows at all. */
static bool wrong_count(struct input *input, struct position position)
{
    const struct line_tally *tally = &input->reader.tally;
    uint64_t found = input->reader.count - (uint64_t)input->puzzle.format->field_count;
    bool too_few = found < cell_count(&input->puzzle);
    bool blames_row = tally->odd_row.found && tally->rows > 1 && (too_few || tally->odd_row.length > tally->row_length);
    input->exhausted = true;
    fail_at(input->error, blames_row ? tally->odd_row.end : position,
            too_few ? TEXT("too few numbers: a {0} x {1} grid needs {2,}, but the input has {3,}",
                           "숫자가 모자랍니다. {0} x {1} 격자에는 {2,}개가 필요한데 {3,}개뿐입니다")
                    : TEXT("too many numbers: a {0} x {1} grid needs {2,}, but more follow",
                           "숫자가 너무 많습니다. {0} x {1} 격자에는 {2,}개만 필요합니다"),
            input->puzzle.rows, input->puzzle.cols, cell_count(&input->puzzle), found);
    if (tally->odd_row.found && (blames_row || too_few))
        extend_error(input->error, PHRASE(TEXT("; row {0} (counting from 0) has {1} {1:number/numbers}, not {2}",
                                               ". {0}행(0부터 셈)의 숫자가 {2}개가 아니라 {1}개입니다"),
                                          tally->odd_row.row, tally->odd_row.length, input->puzzle.cols));
    return false;
}

/* Reads on for a while, heedless of errors, to complete the tally of lines. */
static void read_to_line(struct input *input, uint64_t line_count)
{
    struct error ignored = {0};
    int64_t value;
    input->reader.error = &ignored;
    for (int i = 0; i < 1 << 16 && input->reader.tally.lines < line_count; i++)
        if (reader_next(&input->reader, &value) != READ_NUMBER)
            break;
    input->reader.error = input->error;
}

static void expect_end(struct input *input)
{
    int64_t extra;
    input->exhausted = true;
    if (reader_next(&input->reader, &extra) != READ_NUMBER)
        return;
    struct position position = input->reader.number_start;
    read_to_line(input, input->reader.tally.lines + 1);
    wrong_count(input, position);
}

static bool read_one_cell(struct input *input)
{
    const struct format *format = input->puzzle.format;
    struct range range = format->cell_range[input->limits];
    int64_t value;
    enum reading reading = reader_next(&input->reader, &value);
    if (reading != READ_NUMBER)
        return reading == READ_END && wrong_count(input, input->reader.number_end);
    input->values[0] = (uint32_t)(value < 0 ? -value : value);
    if ((value >= range.least && value <= range.most) || (format->special_cell && value == format->special_cell))
        return true;
    fail_at(input->error, input->reader.number_start,
            TEXT("the {0} at {1} is {2}, out of range: it must be from {3,} to {4,}",
                 "{1}의 {0} {2}{2:은/는} 범위를 벗어납니다. {3,} 이상 {4,} 이하여야 합니다"),
            format->cell_name, input->next, value, range.least, range.most);
    if (format->special_cell)
        extend_error(input->error, PHRASE(TEXT(", or {0}", "({0}도 가능)"), format->special_cell));
    return false;
}

const struct span *next_span(struct input *input)
{
    struct puzzle *puzzle = &input->puzzle;
    if (input->next.row == puzzle->rows) {
        expect_end(input);
        return NULL;
    }
    size_t length = reader_next_plain(&input->reader, input->values, (size_t)(puzzle->cols - input->next.col));
    input->span_is_plain = length > 0;
    input->stuck = length == 0 && !read_one_cell(input);
    if (input->stuck)
        return NULL;
    input->span = (struct span){input->next.row, input->next.col, (int)GREATER(length, 1), input->values};
    if (puzzle->cells)
        memcpy(cell_of(puzzle, input->next), input->values, (size_t)input->span.length * sizeof *puzzle->cells);
    input->next.col += input->span.length;
    if (input->next.col == puzzle->cols)
        input->next = (struct cell){.row = input->next.row + 1};
    return &input->span;
}

struct position position_of(const struct input *input, int col)
{
    return input->span_is_plain ? reader_locate_plain(&input->reader, (size_t)(col - input->span.col))
                                : input->reader.number_start;
}

static void read_to_end(struct input *input)
{
    while (next_span(input))
        continue;
}

bool input_out_of_memory(struct input *input)
{
    read_to_end(input);
    return input_ok(input) && out_of_memory(input->error);
}

void *input_reserve(struct input *input, size_t size)
{
    void *pages = reserve_pages(size);
    if (!pages)
        input_out_of_memory(input);
    return pages;
}

/* A lost or extra number shifts the cells after it, which may then break a rule; the count is the real cause. */
static void prefer_wrong_count(struct input *input)
{
    struct error first = *input->error;
    read_to_end(input);
    bool count_is_wrong = input->reader.count != cell_count(&input->puzzle) + (size_t)input->puzzle.format->field_count;
    if (!input->exhausted || !count_is_wrong)
        *input->error = first;
}

static bool starts_with_case_count(struct input *input)
{
    const struct line_tally *tally = &input->reader.tally;
    uint64_t header_length = (uint64_t)input->puzzle.format->field_count;
    read_to_line(input, COUNT_OF(tally->first_lines));
    return tally->first_values[0] > 0 && tally->first_lines[0] == 1 && tally->first_lines[1] == header_length &&
           tally->first_lines[2] > 0 &&
           (header_length > 1 || tally->first_lines[2] == (uint64_t)tally->first_values[1]);
}

static void improve_error(struct input *input)
{
    const struct reader *reader = &input->reader;
    if (input->puzzle.rows && !input->exhausted && !input->stuck)
        prefer_wrong_count(input);
    if (starts_with_case_count(input))
        fail_at(input->error, reader->first_number_start,
                TEXT("the first number, {0}, looks like a case count; remove it and give one case at a time",
                     "맨 앞의 {0}{0:은/는} 테스트 케이스 개수로 보입니다. 이 줄을 지우고 케이스를 하나씩 넣어 주세요"),
                reader->tally.first_values[0]);
    else if (reader->title_lines)
        extend_error(input->error, PHRASE(TEXT(" (line {0} was skipped as text)", " ({0}번째 줄은 글이어서 건너뜀)"),
                                          reader->first_title_line));
}

static void send_notes(const struct input *input, const gridstep_options *options)
{
    const struct reader *reader = &input->reader;
    char note[256];
    if (reader->title_lines) {
        write_into(
            note, options->language,
            TEXT("skipped {0} {0:line/lines} of text above the header", "입력 위에 있는 글 {0}줄을 건너뛰었습니다"),
            reader->title_lines);
        options->note(options->note_context, reader->first_title_line, note);
    }
    bool is_transposed = reader->tally.rows == (uint64_t)input->puzzle.cols &&
                         reader->tally.odd_row.length == (uint64_t)input->puzzle.rows;
    if (reader->tally.odd_row.found && (reader->tally.rows == (uint64_t)input->puzzle.rows || is_transposed)) {
        write_into(
            note, options->language,
            TEXT("row {0} has {1} {1:number/numbers}, not {2}; the count in all is right, so they were read in order",
                 "{0}행의 숫자가 {2}개가 아니라 {1}개입니다. 전체 개수는 맞아서 순서대로 읽었습니다"),
            reader->tally.odd_row.row, reader->tally.odd_row.length, input->puzzle.cols);
        options->note(options->note_context, reader->tally.odd_row.end.line, note);
    }
}

void input_close(struct input *input, const gridstep_options *options)
{
    if (input->error->detail.code == GRIDSTEP_BAD_INPUT)
        improve_error(input);
    else if (input_ok(input) && options && options->note)
        send_notes(input, options);
    reader_close(&input->reader);
}
