#include "base/fields.h"

void field_number(struct buffer *json, const char *name, int64_t number)
{
    say(json, ",\"{0}\":{1}", name, number);
}

void field_total(struct buffer *json, const char *name, struct total total)
{
    bool exact_as_double = total.high == 0 && total.low < UINT64_C(1) << 53;
    say(json, exact_as_double ? ",\"{0}\":{1}" : ",\"{0}\":\"{1}\"", name, total);
}

void field_word(struct buffer *json, const char *name, const char *word)
{
    say(json, ",\"{0}\":\"{1}\"", name, word);
}

void field_flag(struct buffer *json, const char *name, bool flag)
{
    say(json, ",\"{0}\":{1}", name, flag ? "true" : "false");
}

void field_cell(struct buffer *json, const char *name, struct cell cell)
{
    say(json, ",\"{0}\":[{1},{2}]", name, cell.row, cell.col);
}

void next_item(struct buffer *json)
{
    if (json->length > 0 && json->data[json->length - 1] != '[')
        buffer_add_char(json, ',');
}
