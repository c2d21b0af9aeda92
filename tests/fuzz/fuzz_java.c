/* The bytes are a Java source. The names found in it become a file name and an argument of java, so they must be safe
 * as those; and nothing in a comment or a string may change them. */
#undef NDEBUG

#include "base/text.h"
#include "source/java.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

/* No slash, dash or space: the name cannot leave its folder or pass for an option. */
static void expect_safe(const char *name, size_t size, const char *punctuation)
{
    assert(memchr(name, '\0', size));
    for (const unsigned char *c = (const unsigned char *)name; *c; c++)
        assert(isalnum(*c) || *c >= 0x80 || strchr(punctuation, *c));
}

static void expect_names(struct buffer *source, const char *file, const char *main_class)
{
    struct java_names names;
    find_java_names(buffer_text(source), source->length, &names);
    assert(strcmp(names.file, file) == 0);
    assert(strcmp(names.main_class, main_class) == 0);
    buffer_free(source);
}

static void expect_decoys_to_be_ignored(const uint8_t *data, size_t size, const struct java_names *names)
{
    struct buffer source = {0};
    buffer_add(&source, "// package decoy;\n/* public class Decoy { void main( */\n");
    buffer_append(&source, data, size);
    expect_names(&source, names->file, names->main_class);
}

struct quoting {
    const char *open, *close;
    const char *special; /* bytes that need `escape` before them, or are left out if there is none */
    const char *escape;
};

static void expect_quoted_bytes_to_be_ignored(const uint8_t *data, size_t size, const struct quoting *quoting)
{
    struct buffer source = {0};
    say(&source, "package a.b; public class Outer { static class Inner { {0}", quoting->open);
    for (size_t i = 0; i < size; i++) {
        bool special = data[i] && strchr(quoting->special, data[i]);
        if (special && quoting->escape)
            buffer_add(&source, quoting->escape);
        if (!special || quoting->escape)
            buffer_append(&source, data + i, 1);
    }
    buffer_add(&source, quoting->close);
    buffer_add(&source, " public static void main(String[] args) {} } }");
    expect_names(&source, "Outer", "a.b.Outer$Inner");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct quoting quotings[] = {
        {"//", "\n", "\r\n"},
        {"/*", "*/", "/"},
        {"String s = \"", "\";", "\"\\", "\\"},
        {"String s = \"\"\"\n", "\"\"\";", "\"\\", "\\"},
    };
    struct java_names names;
    find_java_names((const char *)data, size, &names);
    expect_safe(names.file, sizeof names.file, "_$");
    expect_safe(names.main_class, sizeof names.main_class, "_$.");
    assert(strcmp(names.file, "Main") == 0 || memmem(data, size, names.file, strlen(names.file)));
    assert(!*names.main_class || memmem(data, size, "main", strlen("main")));

    expect_decoys_to_be_ignored(data, size, &names);
    expect_quoted_bytes_to_be_ignored(data, size, &quotings[size % COUNT_OF(quotings)]);
    return 0;
}
