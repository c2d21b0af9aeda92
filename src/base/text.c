#include "base/text.h"

#include <string.h>

enum { LONGEST_NUMBER = 64 }; /* a total has up to 39 digits, and a cell 26 characters */

struct text heading_name(enum heading heading)
{
    static const struct text names[] = {
        [NORTH] = {"north", "북쪽"},
        [EAST] = {"east", "동쪽"},
        [SOUTH] = {"south", "남쪽"},
        [WEST] = {"west", "서쪽"},
    };
    return names[heading];
}

struct text way_name(enum heading heading)
{
    static const struct text names[] = {
        [NORTH] = {"up", "위"}, [EAST] = {"right", "오른쪽"}, [SOUTH] = {"down", "아래"}, [WEST] = {"left", "왼쪽"}};
    return names[heading];
}

static void add_argument(struct buffer *buffer, const struct argument *argument)
{
    switch (argument->kind) {
    case ARGUMENT_END: break;
    case ARGUMENT_NUMBER: buffer_add_number(buffer, argument->number); break;
    case ARGUMENT_TOTAL: buffer_add_total(buffer, argument->total); break;
    case ARGUMENT_TEXT: buffer_add(buffer, text_in(argument->text, buffer->language)); break;
    case ARGUMENT_CELL:
        buffer_add_char(buffer, '(');
        buffer_add_number(buffer, argument->cell.row);
        buffer_add(buffer, ", ");
        buffer_add_number(buffer, argument->cell.col);
        buffer_add_char(buffer, ')');
    }
}

static void add_with_commas(struct buffer *buffer, const char *number)
{
    for (size_t left = strlen(number); left > 0; left--, number++) {
        buffer_add_char(buffer, *number);
        if (left % 3 == 1 && left > 1 && *number != '-')
            buffer_add_char(buffer, ',');
    }
}

enum final_sound { VOWEL, RIEUL, OTHER_CONSONANT };

/* How a word ends when it is read aloud in Korean. */
static enum final_sound final_sound(const char *word)
{
    size_t length = strlen(word);
    while (length > 0 && strchr(")'\"", word[length - 1]))
        length--;
    if (length == 0)
        return VOWEL;
    const unsigned char *end = (const unsigned char *)word + length;
    if (length >= 3 && end[-3] >= 0xEA && end[-3] <= 0xED) {
        int final_letter = (((end[-3] & 15) << 12 | (end[-2] & 63) << 6 | (end[-1] & 63)) - 0xAC00) % 28;
        return final_letter == 0 ? VOWEL : final_letter == 8 ? RIEUL : OTHER_CONSONANT;
    }
    return strchr("178LRlr", end[-1]) ? RIEUL : strchr("036MNmn", end[-1]) ? OTHER_CONSONANT : VOWEL;
}

/* `choices` points at "first/second}". */
static void add_agreeing_word(struct buffer *buffer, const char *value, const char *choices)
{
    bool first = strcmp(value, "1") == 0;
    if (buffer->language == GRIDSTEP_KOREAN) {
        enum final_sound sound = final_sound(value);
        first = sound == OTHER_CONSONANT || (sound == RIEUL && strncmp(choices, "으", strlen("으")) != 0);
    }
    const char *word = first ? choices : choices + strcspn(choices, "/") + 1;
    buffer_append(buffer, word, strcspn(word, "/}"));
}

static void fill_placeholder(struct buffer *buffer, const struct argument *argument, const char *style)
{
    if (*style == '}') {
        add_argument(buffer, argument);
        return;
    }
    char array[LONGEST_NUMBER];
    struct buffer digits = buffer_over(array, sizeof array, buffer->language);
    const char *value = argument->kind == ARGUMENT_TEXT ? text_in(argument->text, buffer->language) : array;
    if (value == array)
        add_argument(&digits, argument);
    if (*style == ',')
        add_with_commas(buffer, value);
    else
        add_agreeing_word(buffer, value, style + 1);
}

void say_phrase(struct buffer *buffer, const struct argument *phrase)
{
    const struct argument *arguments = phrase + 1;
    int count = 0;
    while (arguments[count].kind != ARGUMENT_END)
        count++;
    for (const char *at = text_in(phrase->text, buffer->language); *at;) {
        bool is_placeholder = at[0] == '{' && at[1] >= '0' && at[1] < '0' + count;
        size_t length = 1 + strcspn(at + 1, is_placeholder ? "}" : "{") + is_placeholder;
        if (is_placeholder)
            fill_placeholder(buffer, &arguments[at[1] - '0'], at + 2);
        else
            buffer_append(buffer, at, length);
        at += length;
    }
}

bool write_phrase(char *array, size_t capacity, gridstep_language language, const struct argument *phrase)
{
    struct buffer buffer = buffer_over(array, capacity, language);
    say_phrase(&buffer, phrase);
    return !buffer.failed;
}
