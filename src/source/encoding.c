#include "source/encoding.h"

#include "base/bytes.h"

#include <utf8proc.h>

static bool is_utf8(const struct buffer *text)
{
    utf8proc_ssize_t used = 0;
    int32_t code;
    for (size_t at = 0; at < text->length && used >= 0; at += (size_t)used)
        used =
            utf8proc_iterate((const utf8proc_uint8_t *)text->data + at, (utf8proc_ssize_t)(text->length - at), &code);
    return used >= 0;
}

static bool begins_with(const struct buffer *text, const char *mark)
{
    return strncmp(buffer_text(text), mark, strlen(mark)) == 0;
}

const char *foreign_encoding(const struct buffer *text)
{
    return is_utf8(text) ? NULL : begins_with(text, "\xFF\xFE") || begins_with(text, "\xFE\xFF") ? "UTF-16" : "CP949";
}

void disown_declared_encoding(struct buffer *text)
{
    char *line = text->data;
    for (int i = 0; i < 2 && line && *line; i++) {
        size_t length = strcspn(line, "\n");
        const char *word = *line == '#' ? find_in_bytes(line, length, "coding") : NULL;
        if (word)
            line[word - line] = 'C';
        line += length + (line[length] == '\n');
    }
}

void drop_byte_order_mark(struct buffer *text)
{
    static const char mark[] = "\xEF\xBB\xBF";
    if (!begins_with(text, mark))
        return;
    memmove(text->data, text->data + strlen(mark), text->length - strlen(mark));
    buffer_truncate(text, text->length - strlen(mark));
}
