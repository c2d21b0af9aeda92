#include "engine/reading.h"

static bool finish_writing(struct writer *writer, struct error *error)
{
    if (!writer_close(writer) && !has_failed(error))
        fail(error, GRIDSTEP_IO_ERROR, TEXT("cannot write the output", "출력을 쓸 수 없습니다"));
    return !has_failed(error);
}

static bool keep_cells(struct input *input)
{
    return puzzle_allocate(&input->puzzle, &(struct error){0}) || input_out_of_memory(input);
}

bool read_input(struct reading_request request, struct error *error)
{
    struct writer writer;
    struct input input;
    if (request.answer && !writer_open(&writer, request.answer, error))
        return false;
    if (input_open(&input, request.problem->format, request.limits, request.source, error) &&
        (!request.kept || keep_cells(&input)))
        request.problem->solve(&input, request.answer ? &writer : NULL);
    input_close(&input, request.options);
    if (request.answer)
        finish_writing(&writer, error);
    if (has_failed(error))
        puzzle_free(&input.puzzle);
    else if (request.kept)
        *request.kept = input.puzzle;
    return !has_failed(error);
}

bool write_puzzle(const struct puzzle *puzzle, const gridstep_sink *sink, struct error *error)
{
    struct writer writer;
    if (!writer_open(&writer, sink, error))
        return false;
    for (int i = 0; i < puzzle->format->field_count; i++)
        write_total(&writer, total_of((uint64_t)puzzle->header[i]));
    end_line(&writer);
    for (struct cell first = {0}; first.row < puzzle->rows && !writer.failed; first.row++) {
        (has_negative_cells(puzzle->format) ? write_negated : write_numbers)(&writer, cell_of(puzzle, first),
                                                                             (size_t)puzzle->cols);
        end_line(&writer);
    }
    return finish_writing(&writer, error);
}
