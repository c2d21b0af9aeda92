#include "os/path.h"

#include <ctype.h>
#include <string.h>

bool write_path(char *path, struct error *error, const struct argument *phrase)
{
    struct buffer text = buffer_over(path, PATH_SIZE, GRIDSTEP_ENGLISH);
    say_phrase(&text, phrase);
    return !text.failed || fail(error, GRIDSTEP_IO_ERROR,
                                TEXT("a path is longer than {0,} bytes: {1}", "경로가 {0,}바이트를 넘습니다: {1}"),
                                PATH_SIZE - 1, path);
}

const char *extension_of(const char *path)
{
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : "";
}

bool has_extension(const char *path, const char *extension)
{
    const char *at = extension_of(path);
    for (; *at && tolower((unsigned char)*at) == *extension; at++)
        extension++;
    return !*at && !*extension;
}
