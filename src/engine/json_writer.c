#include "engine/json_writer.h"

#include <string.h>

static void separate(struct buffer *json)
{
    if (json->length > 0 && !strchr("[{:", json->data[json->length - 1]))
        buffer_add_char(json, ',');
}

void json_key(struct buffer *json, const char *name)
{
    json_word(json, name, strlen(name));
    buffer_add_char(json, ':');
}

void json_open(struct buffer *json, char bracket)
{
    separate(json);
    buffer_add_char(json, bracket);
}

void json_number(struct buffer *json, int64_t number)
{
    separate(json);
    buffer_add_number(json, number);
}

void json_total(struct buffer *json, struct total total)
{
    struct total size = is_negative(total) ? total_minus(total_of(0), total) : total;
    separate(json);
    say(json, size.high == 0 && size.low < UINT64_C(1) << 53 ? "{0}" : "\"{0}\"", total);
}

void json_word(struct buffer *json, const char *word, size_t length)
{
    json_open(json, '"');
    buffer_append(json, word, length);
    buffer_add_char(json, '"');
}

void json_flag(struct buffer *json, bool flag)
{
    separate(json);
    buffer_add(json, flag ? "true" : "false");
}
