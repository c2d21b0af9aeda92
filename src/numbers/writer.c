#include "numbers/writer.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { PIECE = 1 << 17, BATCH = 512, ROOM_FOR_A_BATCH = BATCH * PRINTED_NUMBER_MOST + PRINT_SLACK };

static bool open_with_piece(struct writer *writer, gridstep_sink sink, size_t piece)
{
    *writer = (struct writer){.sink = sink, .piece = piece, .print = best_printer()};
    writer->start = writer->at = reallocate(NULL, piece + ROOM_FOR_A_BATCH);
    return writer->start;
}

bool writer_open(struct writer *writer, const gridstep_sink *sink, struct error *error)
{
    return open_with_piece(writer, *sink, PIECE) || out_of_memory(error);
}

bool draft_open(struct writer *draft, size_t most)
{
    return open_with_piece(draft, (gridstep_sink){0}, most * PRINTED_NUMBER_MOST);
}

static void send(struct writer *writer)
{
    if (writer->at > writer->start && !writer->failed)
        writer->failed = writer->sink.write(writer->sink.context, writer->start, (size_t)(writer->at - writer->start));
    writer->at = writer->start;
}

/* Called before printing and never after, so that end_line always finds its space still here. */
static void make_room(struct writer *writer)
{
    if (writer->at >= writer->start + writer->piece)
        send(writer);
}

bool writer_close(struct writer *writer)
{
    send(writer);
    free(writer->start);
    return !writer->failed;
}

void write_numbers(struct writer *writer, const uint32_t *values, size_t count)
{
    for (size_t done = 0; done < count; done += BATCH) {
        make_room(writer);
        writer->at = writer->print(writer->at, values + done, LESSER(count - done, BATCH));
    }
}

void write_signed(struct writer *writer, const int32_t *values, size_t count)
{
    int32_t signs = 0;
    for (size_t i = 0; i < count; i++)
        signs |= values[i];
    if (signs >= 0) {
        write_numbers(writer, (const uint32_t *)values, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t magnitude = values[i] < 0 ? 0 - (uint32_t)values[i] : (uint32_t)values[i];
        make_room(writer);
        if (values[i] < 0)
            *writer->at++ = '-';
        writer->at = print_portable(writer->at, &magnitude, 1);
    }
}

void write_zeros(struct writer *writer, size_t count)
{
    static const uint32_t zeros[BATCH];
    for (size_t done = 0; done < count; done += BATCH)
        write_numbers(writer, zeros, LESSER(count - done, BATCH));
}

void write_total(struct writer *writer, struct total total)
{
    make_room(writer);
    struct buffer digits = buffer_over(writer->at, ROOM_FOR_A_BATCH, GRIDSTEP_ENGLISH);
    buffer_add_total(&digits, total);
    writer->at += digits.length;
    *writer->at++ = ' ';
}

void write_symbol(struct writer *writer, const char *symbol, size_t length, bool spaced)
{
    writer->at -= !spaced;
    make_room(writer);
    memcpy(writer->at, symbol, length);
    writer->at += length;
    *writer->at++ = ' ';
}

void write_lines(struct writer *writer, const char *text, size_t length)
{
    send(writer);
    if (!writer->failed && length > 0)
        writer->failed = writer->sink.write(writer->sink.context, text, length);
}

void write_draft(struct writer *writer, struct writer *draft)
{
    write_lines(writer, draft->start, (size_t)(draft->at - draft->start));
    draft->at = draft->start;
}

void end_line(struct writer *writer)
{
    writer->at[-1] = '\n';
}
