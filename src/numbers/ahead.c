#include "numbers/ahead.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_PIECES = 1024, MOST_VALUES = SHARED_WINDOW / 2, WORTH_SHARING = SHARED_WINDOW / 2 };

/* What one scan found. */
struct piece {
    const char *from, *to;
    const uint32_t *values;
    size_t count;
};

struct ahead {
    scanner *scanner;
    uint64_t window;         /* which of the stream's this is about */
    const char *start, *end; /* the helper's share of it; `start` is a line break, or NULL if it has no share */
    struct scan expected;
    uint32_t values[MOST_VALUES + SCAN_MOST + SCAN_SLACK];
    struct piece pieces[MOST_PIECES];
    size_t piece_count, pieces_passed;
};

struct ahead *ahead_new(scanner *scan)
{
    struct ahead *ahead = allocate(1, sizeof *ahead);
    if (ahead)
        ahead->scanner = scan;
    return ahead;
}

void ahead_forget(struct ahead *ahead, struct stream *stream)
{
    await_task(stream->helper, &stream->borrower);
    ahead->start = NULL;
}

static const char *next_line_break(const char *at, const char *end)
{
    return memchr(at, '\n', (size_t)(end - at));
}

/* Like the reader, it leaves the first number of each line to the careful path. */
static void scan_lines(void *context)
{
    struct ahead *ahead = context;
    struct scan scan = ahead->expected;
    uint32_t *values = ahead->values;
    size_t pieces = 0;
    for (const char *at = ahead->start; at && pieces < MOST_PIECES; at = next_line_break(at, ahead->end)) {
        at += strspn(at, "\n\t [");
        scan.at = at += strspn(at, "-0123456789");
        for (size_t count; pieces < MOST_PIECES && (count = ahead->scanner(&scan, values, SCAN_MOST)); at = scan.at) {
            ahead->pieces[pieces++] = (struct piece){.from = at, .to = scan.at, .values = values, .count = count};
            values += count;
        }
    }
    ahead->piece_count = pieces;
}

/* The reader scans less than half, because it also has to use what it reads. */
static void share_window(struct ahead *ahead, struct stream *stream, const struct scan *scan)
{
    ptrdiff_t length = stream->end - stream->at;
    ahead->window = stream->slides;
    ahead->start = length < WORTH_SHARING ? NULL : next_line_break(stream->at + length * 3 / 8, stream->end);
    ahead->end = stream->end;
    ahead->expected = *scan;
    ahead->piece_count = ahead->pieces_passed = 0;
    if (ahead->start)
        stream->borrower = offer_task(stream->helper, scan_lines, ahead);
}

static const struct piece *piece_at(struct ahead *ahead, struct stream *stream)
{
    if (!ahead->start || stream->at <= ahead->start)
        return NULL;
    await_task(stream->helper, &stream->borrower);
    for (; ahead->pieces_passed < ahead->piece_count; ahead->pieces_passed++) {
        const struct piece *piece = &ahead->pieces[ahead->pieces_passed];
        if (piece->from >= stream->at)
            return piece->from == stream->at ? piece : NULL;
    }
    return NULL;
}

size_t ahead_scan(struct ahead *ahead, struct stream *stream, struct scan *scan, uint32_t *values, size_t wanted)
{
    if (ahead->window != stream->slides)
        share_window(ahead, stream, scan);
    const struct piece *piece = piece_at(ahead, stream);
    if (!piece || piece->count > wanted)
        return ahead->scanner(scan, values, wanted);
    memcpy(values, piece->values, piece->count * sizeof *values);
    scan->at = piece->to;
    return piece->count;
}
