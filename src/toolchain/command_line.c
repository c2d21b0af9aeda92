#include "toolchain/command_line.h"

#include <string.h>

void add_word(struct buffer *line, const char *word)
{
    buffer_append(line, word, strlen(word) + 1);
}

void add_words(struct buffer *line, const char *words)
{
    for (; *(words += strspn(words, " ")); words += strcspn(words, " ")) {
        buffer_append(line, words, strcspn(words, " "));
        buffer_add_char(line, '\0');
    }
}

static const char *value_of(const char *word, const struct placeholders *values)
{
    const char *const table[][2] = {{"$compiler", values->compiler}, {"$source", values->source},
                                    {"$binary", values->binary},     {"$class", values->main_class},
                                    {"$heap", values->heap},         {"$server", values->server}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (strcmp(word, table[i][0]) == 0)
            return table[i][1];
    return word;
}

void expand_pattern(const char *pattern, const struct placeholders *values, struct buffer *line)
{
    struct buffer words = {0};
    add_words(&words, pattern);
    buffer_truncate(line, 0);
    line->failed |= words.failed;
    for (size_t at = 0; at < words.length; at += strlen(words.data + at) + 1)
        if (strcmp(words.data + at, "$flags") == 0)
            add_words(line, values->flags ? values->flags : "");
        else
            add_word(line, value_of(words.data + at, values));
    buffer_free(&words);
}
