#include "base/buffer.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

struct buffer buffer_over(char *array, size_t capacity, gridstep_language language)
{
    array[0] = '\0';
    return (struct buffer){.data = array, .capacity = capacity, .borrowed = true, .language = language};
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

/* How many of the bytes still fit in a borrowed array, without cutting a character in two. */
static size_t what_fits(const struct buffer *buffer, const unsigned char *bytes)
{
    size_t length = buffer->borrowed ? buffer->capacity - buffer->length - 1 : 0;
    while (length > 0 && (bytes[length] & 0xC0) == 0x80)
        length--;
    return length;
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length)
{
    if (buffer->failed || length == 0)
        return;
    if (!make_room(buffer, length)) {
        buffer->failed = true;
        length = what_fits(buffer, bytes);
    }
    if (length == 0 || !buffer->data)
        return;
    memcpy(buffer->data + buffer->length, bytes, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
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
