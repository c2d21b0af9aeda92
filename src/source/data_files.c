#include "source/data_files.h"

#include <string.h>

static bool names_data_file(const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path, *dot = strrchr(name, '.');
    for (int i = 0; i < MOST_FOLDERS_UP && strncmp(path, "../", 3) == 0; i++)
        path += 3;
    bool is_data = dot && (strcmp(dot, ".txt") == 0 || strcmp(dot, ".in") == 0 || strcmp(dot, ".inp") == 0);
    return is_data && *path != '/' && !strstr(path, "../") && !strstr(name, "out");
}

/* Returns whether the quotes close on their line, around something short enough to be a file's name. */
static bool read_quoted(const char *quote, struct buffer *text)
{
    const char *at = quote + 1;
    for (; *at && *at != *quote && *at != '\n' && !text->failed; at++) {
        at += at[0] == '\\' && at[1] == '\\';
        buffer_add_char(text, *at);
    }
    return *at == *quote && !text->failed;
}

void find_data_files(const struct source *source, struct buffer *names)
{
    for (const char *quote = buffer_text(&source->text); (quote = strpbrk(quote, "\"'")); quote++) {
        char array[256];
        struct buffer name = buffer_over(array, sizeof array, GRIDSTEP_ENGLISH);
        if (read_quoted(quote, &name) && names_data_file(array))
            buffer_append(names, array, name.length + 1);
    }
}
