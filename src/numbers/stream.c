#include "numbers/stream.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Two bytes of UTF-16 become at most three of UTF-8, so converted text always fits the window. */
enum { RAW_CAPACITY = STREAM_WINDOW / 2, LONGEST_CHARACTER = 4 };

static char *window_of(const struct stream *stream)
{
    return stream->storage + STREAM_MARGIN;
}

static size_t window_size(const struct stream *stream)
{
    return stream->helper ? SHARED_WINDOW : STREAM_WINDOW;
}

bool stream_open(struct stream *stream, const gridstep_source *source, struct helper *helper, struct error *error)
{
    *stream = (struct stream){.source = *source, .helper = helper};
    stream->storage = reallocate(NULL, window_size(stream) + (size_t)2 * STREAM_MARGIN + RAW_CAPACITY);
    if (!stream->storage)
        return out_of_memory(error);
    memset(stream->storage, 0, (size_t)2 * STREAM_MARGIN);
    stream->at = stream->end = window_of(stream);
    stream->raw = (unsigned char *)window_of(stream) + window_size(stream) + STREAM_MARGIN;
    return true;
}

void stream_close(struct stream *stream)
{
    await_task(stream->helper, &stream->borrower);
    free(stream->storage);
}

static size_t read_source(struct stream *stream, void *bytes, size_t capacity)
{
    gridstep_source *source = &stream->source;
    int64_t length = (int64_t)LESSER(capacity, source->length);
    if (stream->source_ended)
        return 0;
    if (source->read) {
        length = source->read(source->context, bytes, capacity);
    } else if (length > 0) {
        memcpy(bytes, source->data, (size_t)length);
        source->data += length;
        source->length -= (size_t)length;
    }
    stream->source_failed = length < 0 || length > (int64_t)capacity;
    stream->source_ended = length == 0 || stream->source_failed;
    return stream->source_ended ? 0 : (size_t)length;
}

/* UTF-16 shows by its byte order mark, or by two ASCII characters that each come with a zero byte. */
static void detect_encoding(struct stream *stream)
{
    const unsigned char *raw = stream->raw;
    memset(stream->raw, ' ', 4);
    while (stream->raw_length < 4 && !stream->source_ended)
        stream->raw_length += read_source(stream, stream->raw + stream->raw_length, RAW_CAPACITY - stream->raw_length);
    if ((raw[0] == 0xFF && raw[1] == 0xFE) || (raw[0] && !raw[1] && raw[2] && !raw[3]))
        stream->encoding = UTF16_LITTLE;
    else if ((raw[0] == 0xFE && raw[1] == 0xFF) || (!raw[0] && raw[1] && !raw[2] && raw[3]))
        stream->encoding = UTF16_BIG;
    else
        stream->encoding = UTF8;
}

/* Nothing outside the basic plane can be part of a grid, so each half of a surrogate pair becomes U+FFFD. */
static char *put_utf16_unit(char *out, unsigned unit)
{
    if (unit >= 0xD800 && unit <= 0xDFFF)
        unit = 0xFFFD;
    if (unit >= 0x800)
        *out++ = (char)(0xE0 | unit >> 12);
    if (unit >= 0x80)
        *out++ = (char)(unit >= 0x800 ? 0x80 | (unit >> 6 & 63) : 0xC0 | unit >> 6);
    *out++ = (char)(unit >= 0x80 ? 0x80 | (unit & 63) : unit);
    return out;
}

static char *convert_utf16(struct stream *stream, char *out)
{
    unsigned char *raw = stream->raw;
    if (stream->raw_length < 2)
        stream->raw_length += read_source(stream, raw + stream->raw_length, RAW_CAPACITY - stream->raw_length);
    size_t high = stream->encoding == UTF16_LITTLE, i = 0;
    for (; i + 1 < stream->raw_length; i += 2)
        out = put_utf16_unit(out, (unsigned)raw[i + high] << 8 | raw[i + 1 - high]);
    stream->raw_length -= i;
    if (stream->raw_length > 0)
        raw[0] = raw[i];
    if (stream->raw_length > 0 && stream->source_ended) {
        stream->raw_length = 0;
        *out++ = (char)0xFF; /* half a unit is left: not text */
    }
    return out;
}

static void slide_window(struct stream *stream)
{
    char *window = window_of(stream);
    size_t kept = (size_t)(stream->end - stream->at);
    await_task(stream->helper, &stream->borrower);
    stream->slides++;
    memmove(window, stream->at, kept);
    char *end = window + kept;
    if (stream->encoding == ENCODING_UNKNOWN)
        detect_encoding(stream);
    if (stream->encoding != UTF8) {
        end = convert_utf16(stream, end);
    } else if (stream->raw_length > 0) {
        memcpy(end, stream->raw, stream->raw_length);
        end += stream->raw_length;
        stream->raw_length = 0;
    } else {
        end += read_source(stream, end, window_size(stream) - kept);
    }
    memset(end, 0, STREAM_MARGIN);
    stream->at = window;
    stream->end = end;
}

static bool has_bytes(struct stream *stream, size_t count)
{
    while ((size_t)(stream->end - stream->at) < count) {
        if (stream->source_ended && stream->raw_length == 0)
            return false;
        slide_window(stream);
    }
    return true;
}

struct character stream_peek(struct stream *stream, size_t offset)
{
    static const int32_t least_code[LONGEST_CHARACTER + 1] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    static const struct character broken = {.code = NOT_UTF8, .length = 1};
    if (!has_bytes(stream, offset + 1))
        return (struct character){.code = END_OF_INPUT};
    int32_t code = (unsigned char)stream->at[offset];
    if (code < 0x80)
        return (struct character){.code = code, .length = 1};
    int length = code >= 0xF0 ? 4 : code >= 0xE0 ? 3 : 2;
    if (code < 0xC2 || code > 0xF4 || !has_bytes(stream, offset + (size_t)length))
        return broken;
    code &= 0x7F >> length;
    for (int i = 1; i < length; i++) {
        unsigned char next = (unsigned char)stream->at[offset + (size_t)i];
        if ((next & 0xC0) != 0x80)
            return broken;
        code = code << 6 | (next & 63);
    }
    return code < least_code[length] ? broken : (struct character){.code = code, .length = length};
}
