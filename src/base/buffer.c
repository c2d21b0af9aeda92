#include "base/buffer.h"

#include "base/bytes.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4 }; /* in bytes of UTF-8 */

struct buffer buffer_over(char *array, size_t capacity, gridstep_language language)
{
    array[0] = '\0';
    return buffer_resume(array, capacity, language);
}

struct buffer buffer_resume(char *array, size_t capacity, gridstep_language language)
{
    return (struct buffer){
        .data = array, .length = strlen(array), .capacity = capacity, .borrowed = true, .language = language};
}

static bool make_room(struct buffer *buffer, size_t extra)
{
    size_t needed = buffer->length + extra + 1;
    if (needed <= buffer->capacity)
        return true;
    if (buffer->borrowed)
        return false;
    size_t capacity = GREATER(needed, 2 * buffer->capacity + 64);
    char *data = reallocate(buffer->data, capacity);
    if (!data)
        return false;
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

/* Fills a borrowed array with what fits of the bytes, and ends it with "..." after a whole character. */
static void append_cut(struct buffer *buffer, const void *bytes)
{
    size_t most = buffer->capacity - 1, dots = LESSER(most, strlen("...")), kept = most - dots;
    memcpy(buffer->data + buffer->length, bytes, most - buffer->length);
    while (kept > 0 && most - dots - kept < LONGEST_CHARACTER - 1 && (buffer->data[kept] & 0xC0) == 0x80)
        kept--;
    memset(buffer->data + kept, '.', dots);
    buffer->length = kept + dots;
    buffer->data[buffer->length] = '\0';
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length)
{
    if (buffer->failed || length == 0)
        return;
    if (!make_room(buffer, length)) {
        buffer->failed = true;
        if (buffer->borrowed)
            append_cut(buffer, bytes);
        return;
    }
    memcpy(buffer->data + buffer->length, bytes, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
}

bool may_be_cut(const char *array, size_t capacity)
{
    return length_within(array, capacity) + LONGEST_CHARACTER >= capacity;
}

void buffer_add(struct buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

void buffer_add_char(struct buffer *buffer, char c)
{
    const char string[] = {c, '\0'};
    buffer_append(buffer, string, 1);
}

void buffer_repeat(struct buffer *buffer, char c, int count)
{
    for (; count > 0; count--)
        buffer_add_char(buffer, c);
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

void buffer_free(struct buffer *buffer)
{
    if (!buffer->borrowed)
        free(buffer->data);
    *buffer = (struct buffer){.language = buffer->language};
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

static int append_to_buffer(void *context, const char *bytes, size_t length)
{
    struct buffer *buffer = context;
    buffer_append(buffer, bytes, length);
    return buffer->failed;
}

gridstep_sink buffer_sink(struct buffer *buffer)
{
    return (gridstep_sink){.write = append_to_buffer, .context = buffer};
}
