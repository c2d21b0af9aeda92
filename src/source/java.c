#include "source/java.h"

#include "base/text.h"

#include <string.h>

enum { DEEPEST_CLASS = 8 };

struct token {
    const char *start;
    size_t length; /* 0 at the end */
};

struct lexer {
    const char *at, *end;
};

static bool comes_next(const struct lexer *lexer, const char *text)
{
    return (size_t)(lexer->end - lexer->at) >= strlen(text) && memcmp(lexer->at, text, strlen(text)) == 0;
}

static bool is_name_byte(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '$' ||
           (c & 0x80);
}

/* Skips one comment, string or character, and returns whether there was one. */
static bool skip_quoted(struct lexer *lexer)
{
    static const char *const brackets[][2] = {
        {"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < COUNT_OF(brackets); i++) {
        if (!comes_next(lexer, brackets[i][0]))
            continue;
        lexer->at += strlen(brackets[i][0]);
        while (lexer->at < lexer->end && !comes_next(lexer, brackets[i][1]))
            lexer->at += *brackets[i][0] != '/' && *lexer->at == '\\' && lexer->at + 1 < lexer->end ? 2 : 1;
        lexer->at += lexer->at < lexer->end ? strlen(brackets[i][1]) : 0;
        return true;
    }
    return false;
}

static struct token next_token(struct lexer *lexer)
{
    for (;;)
        if (lexer->at < lexer->end && (unsigned char)*lexer->at <= ' ')
            lexer->at++;
        else if (!skip_quoted(lexer))
            break;
    const char *start = lexer->at;
    while (lexer->at < lexer->end && is_name_byte(*lexer->at))
        lexer->at++;
    lexer->at += lexer->at == start && start < lexer->end;
    return (struct token){start, (size_t)(lexer->at - start)};
}

static bool is(struct token token, const char *word)
{
    return token.length == strlen(word) && memcmp(token.start, word, token.length) == 0;
}

static bool is_name(struct token token)
{
    return token.length > 0 && is_name_byte(*token.start);
}

static bool declares_a_type(struct token token)
{
    return is(token, "class") || is(token, "interface") || is(token, "enum") || is(token, "record");
}

struct outline {
    struct java_names *names;
    struct buffer package;
    struct token classes[DEEPEST_CLASS], pending; /* the class that each open brace began, if any, and the next one's */
    size_t depth;
    bool is_public, in_package, main_is_preferred, name_is_cut;
};

/* Of several classes with a main method, the judge runs Main, and a learner means the public one. */
static void note_main(struct outline *outline)
{
    struct token outermost = outline->classes[0];
    if (outline->depth == 0 || outline->depth > DEEPEST_CLASS || outline->main_is_preferred)
        return;
    for (size_t i = 0; i < outline->depth; i++)
        if (!is_name(outline->classes[i]))
            return;
    outline->main_is_preferred = outline->depth == 1 && is(outermost, outline->names->file);
    if (*outline->names->main_class && !outline->main_is_preferred)
        return;
    struct buffer name = buffer_over(outline->names->main_class, sizeof outline->names->main_class, GRIDSTEP_ENGLISH);
    buffer_add(&name, buffer_text(&outline->package));
    for (size_t i = 0; i < outline->depth; i++) {
        buffer_add(&name, i ? "$" : "");
        buffer_append(&name, outline->classes[i].start, outline->classes[i].length);
    }
    outline->name_is_cut |= name.failed || outline->package.failed;
}

static void note_name(struct outline *outline, struct token previous, struct token name)
{
    if (outline->in_package) {
        buffer_append(&outline->package, name.start, name.length);
        buffer_add_char(&outline->package, '.');
    } else if (declares_a_type(previous)) {
        outline->pending = name;
        if (outline->depth == 0 && outline->is_public) {
            struct buffer file = buffer_over(outline->names->file, sizeof outline->names->file, GRIDSTEP_ENGLISH);
            buffer_append(&file, name.start, name.length);
            outline->name_is_cut |= file.failed;
        }
    } else if (is(previous, "void") && is(name, "main")) {
        note_main(outline);
    }
    outline->is_public |= is(name, "public");
    outline->in_package |= outline->depth == 0 && is(name, "package");
}

bool find_java_names(const char *source, size_t length, struct java_names *names)
{
    char package[JAVA_NAME_SIZE];
    struct lexer lexer = {source, source + length};
    struct outline outline = {names, .package = buffer_over(package, sizeof package, GRIDSTEP_ENGLISH)};
    *names = (struct java_names){.file = "Main"};
    for (struct token previous = {source, 0}, token; (token = next_token(&lexer)).length > 0; previous = token) {
        if (is_name(token))
            note_name(&outline, previous, token);
        if (is(token, "{") && outline.depth++ < DEEPEST_CLASS)
            outline.classes[outline.depth - 1] = outline.pending;
        outline.depth -= is(token, "}") && outline.depth > 0;
        if (is(token, "{") || is(token, "}") || is(token, ";")) {
            outline.pending = (struct token){source, 0};
            outline.is_public = outline.in_package = false;
        }
    }
    return !outline.name_is_cut;
}
