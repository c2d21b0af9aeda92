#include "toolchain/build.h"

#include "base/assets.h"
#include "os/files.h"
#include "toolchain/command_line.h"
#include "toolchain/run.h"
#include "toolchain/warm.h"

#include <string.h>

/* For a compiler that has no bits/stdc++.h of its own. */
static bool supply_header(const struct program *program, struct error *error)
{
    const struct asset *header = find_asset("toolchain/stdc++.h");
    char path[PATH_SIZE];
    return make_path(path, error, "{0}/include/bits/stdc++.h", workshop_folder(program->workshop)) &&
           make_parents(path, error) && write_scratch_file(path, header->data, asset_size(header), error);
}

static bool write_copy(const struct program *program, const struct buffer *text, struct error *error)
{
    return write_scratch_file(program->copy_path, text->data, text->length, error) &&
           (!program->request.language->sanitized_build || supply_header(program, error));
}

/* Replaces the line that builds, and the program's line that runs. */
static bool write_lines(struct program *program, const struct build_order *order, struct buffer *build_line,
                        struct error *error)
{
    const struct language *language = program->request.language;
    bool sanitized = order->kind == SANITIZED_BUILD;
    char binary[PATH_SIZE], heap[32];
    struct placeholders values = {.compiler = program->compiler,
                                  .flags = program->request.flags,
                                  .source = program->copy_path,
                                  .binary = binary,
                                  .main_class = program->java.main_class,
                                  .heap = heap};
    if (!make_path(binary, error, "{0}/{1}", workshop_folder(program->workshop),
                   sanitized           ? "sanitized"
                   : language->runtime ? "classes"
                                       : "main"))
        return false;
    write_into(heap, GRIDSTEP_ENGLISH, "-Xmx{0}m", order->megabytes);
    expand_pattern(sanitized ? language->sanitized_build : language->build, &values, build_line);
    values.compiler = language->runtime ? program->runtime : program->compiler;
    expand_pattern(language->run, &values, &program->run_lines[order->kind]);
    if (!sanitized)
        prepare_server(program, values);
    return true;
}

/* Only a compiler that had its say has refused the source. */
static enum build_result judge_failure(const struct program *program, const struct outcome *log, struct error *error)
{
    if (strstr(buffer_text(&log->err), "No space left on device"))
        fail(error, GRIDSTEP_IO_ERROR,
             TEXT("cannot compile: the disk of {0} is full", "컴파일 실패: {0}의 디스크가 가득 찼습니다"),
             workshop_folder(program->workshop));
    else if (log->ending.how != EXITED && log->ending.how != FLOODED && !has_failed(error))
        fail(error, GRIDSTEP_IO_ERROR,
             TEXT("cannot compile: {0} crashed, or ran out of time or memory",
                  "컴파일 실패: {0}{0:이/가} 비정상 종료했거나 시간 또는 메모리를 다 썼습니다"),
             program->compiler);
    return has_failed(error) ? COULD_NOT_BUILD : DID_NOT_COMPILE;
}

static enum build_result compile(struct program *program, const struct buffer *line, struct buffer *complaint,
                                 struct error *error)
{
    struct outcome log = {0};
    bool compiled = run_tool(program, line, workshop_folder(program->workshop), &log, error);
    enum build_result result = compiled ? BUILT : judge_failure(program, &log, error);
    buffer_append(complaint, log.err.data, log.err.length);
    if (compiled && program->request.language->runtime && !*program->java.main_class) {
        say(complaint, TEXT("no class has a main method\n", "main 메서드가 있는 클래스가 없습니다\n"));
        result = DID_NOT_COMPILE;
    }
    buffer_append(complaint, log.out.data, log.out.length);
    outcome_free(&log);
    return result;
}

enum build_result build_copy(struct program *program, const struct build_order *order, struct buffer *complaint,
                             struct error *error)
{
    struct buffer line = {0};
    bool ready = write_copy(program, order->text, error) && write_lines(program, order, &line, error);
    enum build_result result = ready ? compile(program, &line, complaint, error) : COULD_NOT_BUILD;
    buffer_free(&line);
    return result;
}
