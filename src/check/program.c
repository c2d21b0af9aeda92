#include "check/program.h"

#include "base/assets.h"

#include <string.h>
#include <utf8proc.h>

enum { LARGEST_SOURCE = 16 << 20 };

static const struct run_limits tool_limits = {
    .cpu_seconds = 120, .idle_seconds = 120, .memory_bytes = UINT64_C(4) << 30, .output_bytes = 64 << 20};

static void in_workshop(const struct program *program, const char *name, char *path)
{
    write_phrase(path, PATH_SIZE, GRIDSTEP_ENGLISH, PHRASE("{0}/{1}", program->workshop->folder, name));
}

/* Words are never passed to a shell, so a path may hold anything. */
static void expand(const struct program *program, const char *pattern, const char *compiler, const char *binary_name,
                   struct command_line *line)
{
    char source[PATH_SIZE], binary[PATH_SIZE], heap[32];
    in_workshop(program, program->copy_name, source);
    in_workshop(program, binary_name, binary);
    write_into(heap, GRIDSTEP_ENGLISH, "-Xmx{0}m", program->megabytes);
    const char *const values[][2] = {{"$compiler", compiler},
                                     {"$source", source},
                                     {"$binary", binary},
                                     {"$class", program->java.main_class},
                                     {"$heap", heap}};
    struct buffer text = buffer_over(line->text, sizeof line->text, GRIDSTEP_ENGLISH);
    const char *after_flags = NULL;
    size_t count = 0;
    while (count < MOST_WORDS && (*(pattern += strspn(pattern, " ")) || after_flags)) {
        size_t length = strcspn(pattern, " "), i = after_flags ? COUNT_OF(values) : 0;
        if (length == 0 || (!after_flags && strncmp(pattern, "$flags", length) == 0)) {
            const char *next = length ? program->request.flags : after_flags;
            after_flags = length ? pattern + length : NULL;
            pattern = next ? next : "";
            continue;
        }
        while (i < COUNT_OF(values) && strncmp(pattern, values[i][0], length) != 0)
            i++;
        line->words[count++] = line->text + text.length;
        buffer_append(&text, i < COUNT_OF(values) ? values[i][1] : pattern,
                      i < COUNT_OF(values) ? strlen(values[i][1]) : length);
        buffer_add_char(&text, '\0');
        pattern += length;
    }
    line->words[count] = NULL;
}

bool confirm_start(const char *name, const struct outcome *outcome, struct error *error)
{
    static const char *const signs[] = {"Error occurred during initialization of VM",
                                        "insufficient memory for the Java Runtime", "Failed to reserve virtual memory"};
    if (outcome->ending.how == NOT_STARTED)
        return fail(error, GRIDSTEP_IO_ERROR, TEXT("cannot run {0}: {1}", "{0} 실행 실패: {1}"), name,
                    strerror(outcome->ending.code));
    for (size_t i = 0; i < COUNT_OF(signs) && outcome->ending.code != 0; i++)
        if (strstr(buffer_text(&outcome->out), signs[i]) || strstr(buffer_text(&outcome->err), signs[i]))
            return fail(error, GRIDSTEP_IO_ERROR,
                        TEXT("{0} cannot start ('{1}'); look for a cap on memory, such as 'ulimit -v'",
                             "{0} 시작 실패('{1}'). 'ulimit -v' 같은 메모리 제한이 걸려 있는지 확인하세요"),
                        name, signs[i]);
    return true;
}

static bool run_tool(struct program *program, const char *const *words, const char *folder, struct outcome *outcome,
                     struct error *error)
{
    struct launch launch = {words, folder, "/dev/null", tool_limits};
    if (!workshop_start(program->workshop, 0, &launch, outcome, error) || !workshop_wait(program->workshop, 0, error))
        return false;
    return confirm_start(words[0], outcome, error) && outcome->ending.how == EXITED && outcome->ending.code == 0;
}

static bool missing_tool(const struct language *language, const char *name, struct error *error)
{
    fail(error, GRIDSTEP_IO_ERROR, TEXT("cannot find {0}", "{0}{0:을/를} 찾을 수 없습니다"), name);
    if (language->apt_package)
        extend_error(
            error,
            PHRASE(TEXT("; install it with 'sudo apt install {0}', 'brew install {1}' or 'sudo pacman -S {2}'",
                        ". 'sudo apt install {0}', 'brew install {1}', 'sudo pacman -S {2}' 중 하나로 설치하세요"),
                   language->apt_package, language->brew_package, language->pacman_package));
    return false;
}

static bool find_tools(struct program *program, struct error *error)
{
    const struct language *language = program->request.language;
    const char *chosen = program->request.compiler;
    char name[PATH_SIZE] = "";
    bool found = chosen && find_program(chosen, program->compiler);
    for (const char *at = language->compilers; !chosen && !found && *at; at += strspn(at, " ")) {
        struct buffer word = buffer_over(name, sizeof name, GRIDSTEP_ENGLISH);
        buffer_append(&word, at, strcspn(at, " "));
        found = find_program(name, program->compiler);
        at += word.length;
    }
    if (!found)
        return missing_tool(language, chosen ? chosen : name, error);
    if (!language->runtime)
        return true;
    memcpy(name, program->compiler, sizeof name);
    name[base_name(name) - name] = '\0';
    write_into(program->runtime, GRIDSTEP_ENGLISH, "{0}{1}", name, language->runtime);
    return path_exists(program->runtime) || find_program(language->runtime, program->runtime) ||
           missing_tool(language, language->runtime, error);
}

static void see_through_shim(struct program *program, struct outcome *outcome)
{
    char here[PATH_SIZE], real[PATH_SIZE];
    absolute_path(".", here);
    expand(program, program->request.language->locate, program->compiler, "", &program->run);
    if (!run_tool(program, program->run.words, here, outcome, &(struct error){0}))
        return;
    buffer_truncate(&outcome->out, strcspn(buffer_text(&outcome->out), "\n"));
    if (find_program(buffer_text(&outcome->out), real))
        memcpy(program->compiler, real, sizeof real);
}

static bool is_utf8(const struct buffer *text)
{
    utf8proc_ssize_t used = 0;
    int32_t code;
    for (size_t at = 0; at < text->length && used >= 0; at += (size_t)used)
        used =
            utf8proc_iterate((const utf8proc_uint8_t *)text->data + at, (utf8proc_ssize_t)(text->length - at), &code);
    return used >= 0;
}

/* Python heeds a comment such as "# coding: cp949" on the first two lines, which the copy would belie. */
static void disown_declared_encoding(struct buffer *source)
{
    char *line = source->data;
    for (int i = 0; i < 2 && line && *line; i++) {
        size_t length = strcspn(line, "\n");
        char *word = *line == '#' ? memmem(line, length, "coding", strlen("coding")) : NULL;
        if (word)
            *word = 'C';
        line += length + (line[length] == '\n');
    }
}

/* The iconv program does the work, because the function cannot load its tables in a static program. */
static void convert_to_utf8(struct program *program, struct outcome *outcome)
{
    char iconv[PATH_SIZE], path[PATH_SIZE];
    const char *text = buffer_text(&program->source);
    bool is_utf16 = strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0;
    const char *const words[] = {iconv, "-c", "-f", is_utf16 ? "UTF-16" : "CP949", "-t", "UTF-8", path, NULL};
    in_workshop(program, "original", path);
    if (!find_program("iconv", iconv) || !write_scratch_file(path, text, program->source.length, &(struct error){0}))
        return;
    run_tool(program, words, program->workshop->folder, outcome, &(struct error){0});
    if (outcome->out.length > 0) {
        buffer_truncate(&program->source, 0);
        buffer_append(&program->source, outcome->out.data, outcome->out.length);
        disown_declared_encoding(&program->source);
    }
}

static bool copy_source(struct program *program, struct outcome *outcome, struct error *error)
{
    const struct language *language = program->request.language;
    const struct asset *header = find_asset("check/stdc++.h");
    char path[PATH_SIZE];
    if (!is_utf8(&program->source))
        convert_to_utf8(program, outcome);
    size_t mark = strncmp(buffer_text(&program->source), "\xEF\xBB\xBF", 3) == 0 ? 3 : 0,
           length = program->source.length - mark;
    const char *text = buffer_text(&program->source) + mark;
    if (!language->source_name)
        find_java_names(text, length, &program->java);
    write_into(program->copy_name, GRIDSTEP_ENGLISH, language->source_name ? language->source_name : "{0}.java",
               program->java.file);
    in_workshop(program, program->copy_name, path);
    if (!write_scratch_file(path, text, length, error))
        return false;
    in_workshop(program, "include/bits/stdc++.h", path);
    return !language->sanitized_build ||
           (make_parents(path, error) && write_scratch_file(path, header->data, asset_size(header), error));
}

static bool take_command(struct program *program, struct error *error)
{
    char **command = program->request.command;
    if (!find_program(command[0], program->compiler))
        return missing_tool(&any_language, command[0], error);
    program->run.words[0] = program->compiler;
    for (size_t i = 1; command[i]; i++)
        if (i < MOST_WORDS)
            program->run.words[i] = command[i];
        else
            return fail(error, GRIDSTEP_BAD_ARGUMENT, TEXT("the command is too long", "명령이 너무 깁니다"));
    return true;
}

enum build_result program_build(struct program *program, struct outcome *log, struct error *error)
{
    const struct language *language = program->request.language;
    const char *binary = language->runtime ? "classes" : "main";
    if (program->request.command)
        return take_command(program, error) ? BUILT : COULD_NOT_BUILD;
    if (!read_file(program->request.source_path, LARGEST_SOURCE, &program->source, error) ||
        !find_tools(program, error) || !copy_source(program, log, error))
        return COULD_NOT_BUILD;
    if (language->locate)
        see_through_shim(program, log);
    expand(program, language->build, program->compiler, binary, &program->run);
    if (!run_tool(program, program->run.words, program->workshop->folder, log, error)) {
        if (strstr(buffer_text(&log->err), "No space left on device"))
            fail(error, GRIDSTEP_IO_ERROR,
                 TEXT("cannot compile: the disk of {0} is full", "컴파일 실패: {0}의 디스크가 가득 찼습니다"),
                 program->workshop->folder);
        else if (log->ending.how != EXITED && log->ending.how != FLOODED && !has_failed(error))
            fail(error, GRIDSTEP_IO_ERROR,
                 TEXT("cannot compile: {0} crashed, or ran out of time or memory",
                      "컴파일 실패: {0}{0:이/가} 비정상 종료했거나 시간 또는 메모리를 다 썼습니다"),
                 program->compiler);
        return has_failed(error) ? COULD_NOT_BUILD : DID_NOT_COMPILE;
    }
    if (language->runtime && !*program->java.main_class) {
        log->err.language = error->language;
        say(&log->err, TEXT("no class has a main method\n", "main 메서드가 있는 클래스가 없습니다\n"));
        return DID_NOT_COMPILE;
    }
    expand(program, language->run, language->runtime ? program->runtime : program->compiler, binary, &program->run);
    return BUILT;
}

bool program_build_sanitized(struct program *program)
{
    const struct language *language = program->request.language;
    struct outcome log = {0};
    if (!language->sanitized_build)
        return false;
    expand(program, language->sanitized_build, program->compiler, "sanitized", &program->sanitized_run);
    bool built = run_tool(program, program->sanitized_run.words, program->workshop->folder, &log, &(struct error){0});
    expand(program, language->run, program->compiler, "sanitized", &program->sanitized_run);
    outcome_free(&log);
    return built;
}

/* A relative path to a data file that stays inside the job's folder, which lies two folders deep for the sake of "../".
 */
static bool names_input_file(const char *name)
{
    const char *extension = extension_of(name), *inside = name;
    for (int i = 0; i < 2 && strncmp(inside, "../", 3) == 0; i++)
        inside += 3;
    bool is_data = strcmp(extension, ".txt") == 0 || strcmp(extension, ".in") == 0 || strcmp(extension, ".inp") == 0;
    return is_data && *inside != '/' && !strstr(inside, "../") && !strstr(base_name(name), "out");
}

void find_input_files(const struct program *program, struct buffer *names)
{
    for (const char *quote = buffer_text(&program->source); (quote = strpbrk(quote, "\"'")); quote++) {
        char array[256];
        struct buffer name = buffer_over(array, sizeof array, GRIDSTEP_ENGLISH);
        const char *at = quote + 1;
        for (; *at && *at != *quote && *at != '\n' && !name.failed; at++) {
            at += at[0] == '\\' && at[1] == '\\';
            buffer_add_char(&name, *at);
        }
        if (*at == *quote && !name.failed && names_input_file(array))
            buffer_append(names, array, name.length + 1);
    }
}

void add_with_source_name(const struct program *program, const char *text, size_t length, struct buffer *out)
{
    char path[PATH_SIZE];
    in_workshop(program, program->copy_name, path);
    const char *copy = *program->copy_name ? path : NULL, *end = text + length;
    for (const char *found; copy && (found = memmem(text, (size_t)(end - text), copy, strlen(copy)));
         text = found + strlen(copy)) {
        buffer_append(out, text, (size_t)(found - text));
        buffer_add(out, base_name(program->request.source_path));
    }
    buffer_append(out, text, (size_t)(end - text));
}
