/* Says what can be told from how a program ended and what it printed. */
#include "check/stages.h"

#include "os/progress.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    REPEATS = 3,
    SANITIZED_CASES = 100,
    SANITIZED_CELLS = 500 * 500,
    SANITIZED_SECONDS = 20,
    TINY_CELLS = 100,
    LONGEST_QUOTE = 160
};

/* Python lists the innermost call last, and the others first. */
static long line_in_source(const struct check *check, const char *text)
{
    const char *name = check->program.copy_name;
    long line = 0;
    for (const char *at = text; *name && (at = strstr(at, name));) {
        at += strlen(name);
        if (*at == ':' && at[1] >= '1' && at[1] <= '9')
            return strtol(at + 1, NULL, 10);
        if (strncmp(at, "\", line ", 8) == 0)
            line = strtol(at + 8, NULL, 10);
    }
    return line;
}

static void add_line_from(struct buffer *out, const char *start, const char *stops)
{
    buffer_append(out, start, LESSER(strcspn(start, stops), LONGEST_QUOTE));
}

static void add_source_line(const struct check *check, long line, struct buffer *out)
{
    const char *at = buffer_text(&check->program.source);
    for (long i = 1; i < line && at; i++)
        at = (at = strchr(at, '\n')) ? at + 1 : NULL;
    if (line <= 0 || !at)
        return;
    say(out, TEXT(", at {0}:{1}: ", ", 위치 {0}:{1}: "), base_name(check->request->program.source_path), line);
    add_line_from(out, at + strspn(at, " \t"), "\r\n");
}

/* What the C or C++ library said before it aborted: an exception's type and message, or a failed assertion. */
static bool add_abort_reason(const char *err, struct buffer *out)
{
    static const char *const lead_ins[] = {"throwing an instance of ", "uncaught exception of type ", "Assertion"};
    const char *what = strstr(err, "what(): ");
    for (size_t i = 0; i < COUNT_OF(lead_ins); i++) {
        const char *found = strstr(err, lead_ins[i]);
        if (!found)
            continue;
        add_line_from(out, found, "\n");
        if (what)
            add_line_from(out, what + strlen("what(): "), "\n");
        return true;
    }
    return false;
}

/* Returns whether a sanitizer reported anything on this puzzle. */
static bool add_sanitizer_finding(struct check *check, const struct puzzle *puzzle, struct buffer *out)
{
    if (!check->sanitizer_tried)
        check->sanitizer_built = program_build_sanitized(&check->program);
    check->sanitizer_tried = true;
    if (!check->sanitizer_built || cell_count(puzzle) > SANITIZED_CELLS ||
        !run_trial(check, puzzle, &check->scratch, SANITIZED))
        return false;
    const char *err = buffer_text(&check->scratch.outcome.err);
    const char *undefined = strstr(err, "runtime error: "), *address = strstr(err, "ERROR: AddressSanitizer: ");
    if (undefined)
        add_line_from(out, undefined + strlen("runtime error: "), "\n");
    else if (address && !add_abort_reason(err, out))
        add_line_from(out, address + strlen("ERROR: AddressSanitizer: "), " \n");
    if (undefined || address)
        add_source_line(check, line_in_source(check, err), out);
    return undefined || address;
}

static bool warn_of_undefined_behaviour(struct check *check, const struct puzzle *puzzle)
{
    char array[480];
    struct buffer finding = buffer_over(array, sizeof array, check->error->language);
    bool found = add_sanitizer_finding(check, puzzle, &finding);
    if (found)
        note(check, "sanitizer",
             TEXT("A sanitizer found undefined behaviour, which may go otherwise on a judge: {0}",
                  "새니타이저가 정의되지 않은 동작을 찾았습니다. 채점기에서는 결과가 다를 수 있습니다: {0}"),
             array);
    return found;
}

bool look_for_undefined_behaviour(struct check *check)
{
    struct case_list cases = check->cases;
    bool found = !check->request->program.language->sanitized_build;
    cases.count = LESSER(cases.count, cases.fixed_count + SANITIZED_CASES);
    progress_begin(text_in(TEXT("Sanitizing", "메모리 검사 중"), check->error->language), cases.count);
    double deadline = seconds_now() + SANITIZED_SECONDS;
    for (size_t i = 0; i < cases.count && !found && seconds_now() < deadline && !has_failed(check->error); i++) {
        struct test_case test;
        if (!case_at(&cases, i, &test, check->error))
            return false;
        found = warn_of_undefined_behaviour(check, &test.puzzle);
        puzzle_free(&test.puzzle);
        progress_advance(1);
    }
    return !has_failed(check->error);
}

static struct text signal_meaning(int signal_number)
{
    switch (signal_number) {
    case SIGSEGV:
        return TEXT("SIGSEGV (a bad memory access, or a full stack)", "SIGSEGV(잘못된 메모리 접근 또는 스택 넘침)");
    case SIGFPE: return TEXT("SIGFPE (a division by zero)", "SIGFPE(0으로 나눔)");
    case SIGABRT:
        return TEXT("SIGABRT (a failed check or an uncaught exception)",
                    "SIGABRT(assert 실패 또는 처리되지 않은 예외)");
    case SIGILL:
    case SIGTRAP: return TEXT("a trap (often a missing return)", "트랩(return이 빠진 경우가 많음)");
    default: return TEXT(strsignal(signal_number), strsignal(signal_number));
    }
}

/* The last line at the margin that names an error; failing that, the last line. */
static const char *exception_line(const char *err)
{
    const char *named = NULL, *last = err;
    for (const char *line = err; *line; line += strspn(line, "\n")) {
        size_t length = strcspn(line, "\n");
        if (*line != ' ' && *line != '\t' && (memmem(line, length, "Error", 5) || memmem(line, length, "Exception", 9)))
            named = line;
        last = line;
        line += length;
    }
    return named ? named : last;
}

static void explain_crash(struct check *check, const struct trial *trial, struct buffer *cause)
{
    const char *err = buffer_text(&trial->outcome.err), *exception = exception_line(err);
    if (trial->verdict == WA)
        say(cause, TEXT("One of its threads crashed", "스레드 하나가 예외로 끝났습니다"));
    else if (trial->outcome.ending.how == SIGNALLED)
        say(cause, TEXT("It was killed by {0}", "{0} 때문에 종료되었습니다"),
            signal_meaning(trial->outcome.ending.code));
    else
        say(cause, TEXT("It exited with status {0}", "종료 코드 {0}{0:으로/로} 끝났습니다"),
            trial->outcome.ending.code);
    buffer_add(cause, ": ");
    if (add_sanitizer_finding(check, &trial->test.puzzle, cause))
        return;
    if (trial->outcome.ending.how == SIGNALLED && add_abort_reason(err, cause))
        return;
    if (*exception)
        add_with_source_name(&check->program, exception, LESSER(strcspn(exception, "\n"), LONGEST_QUOTE), cause);
    else
        buffer_truncate(cause, cause->length - 2);
    add_source_line(check, line_in_source(check, err), cause);
}

static void explain_time_out(const struct check *check, const struct trial *trial, struct buffer *cause)
{
    const struct findings *findings = check->findings;
    if (trial->outcome.ending.how == IDLE)
        say(cause, TEXT("It waited and did no work: it may be asleep, or waiting for more input.",
                        "아무 일도 하지 않고 기다리기만 했습니다. 잠들어 있거나 입력을 더 기다리는 것 같습니다."));
    else if (is_named(&findings->diagnosis) || cell_count(&trial->test.puzzle) <= TINY_CELLS)
        say(cause, TEXT("It did not finish even this small input, so it probably loops for ever.",
                        "이렇게 작은 입력도 끝내지 못했습니다. 무한 루프일 가능성이 큽니다."));
    else if (findings->cases == 1)
        say(cause, TEXT("It took over twice the time allowed on the first input tried: it is too slow, or never ends.",
                        "첫 입력부터 제한 시간의 두 배를 넘겼습니다. 너무 느리거나 끝나지 않는 프로그램입니다."));
    else
        say(cause,
            TEXT(
                "Your program is right but too slow: all {0} answers that it finished were right, and this input took over twice the time allowed.",
                "답은 맞지만 너무 느립니다. 끝까지 실행된 {0}개는 모두 맞았고, 이 입력은 제한 시간의 두 배를 넘겼습니다."),
            findings->cases - 1);
}

static bool varies(struct check *check, const struct trial *trial)
{
    for (int i = 0; i < (cell_count(&trial->test.puzzle) > SMALL_CELLS ? 1 : REPEATS); i++)
        if (run_trial(check, &trial->test.puzzle, &check->scratch, JUDGED) && !ended_alike(trial, &check->scratch))
            return true;
    return false;
}

static bool prints_case_number(const struct trial *trial)
{
    return strncmp(buffer_text(&trial->outcome.out), "#1", 2) == 0;
}

static bool expects_case_count(struct check *check, const struct trial *trial)
{
    struct trial *counted = &check->scratch;
    if (prints_case_number(trial) || check->findings->cases > 2)
        return prints_case_number(trial);
    buffer_truncate(&counted->input, 0);
    say(&counted->input, "1\n{0}", buffer_text(&trial->input));
    return run_text(check, counted, HASTY) && prints_case_number(counted);
}

/* Returns whether it found anything to say. */
static bool explain_output(struct check *check, const struct trial *trial)
{
    bool is_wrong = trial->verdict == WA;
    if (expects_case_count(check, trial))
        note(
            check, "case-number",
            TEXT(
                "This is the exam format with a case count and '#1 answer'. Here the input is one case, and the output is the answer alone.",
                "테스트 케이스 개수를 읽고 '#1 답'을 출력하는 시험용 형식입니다. 여기서는 입력이 케이스 하나이고 답만 출력해야 합니다."));
    else if (is_wrong && trial->outcome.out.length == 0)
        note(check, "no-output",
             TEXT("Your program printed nothing on standard output.", "표준 출력에 아무것도 출력하지 않았습니다."));
    else if (is_wrong && answer_among_other_output(&trial->outcome.out, &trial->expected))
        note(
            check, "debug-output",
            TEXT(
                "The right answer is there, among other output. Remove the debug prints, or send them to standard error.",
                "정답이 다른 출력과 섞여 있습니다. 디버그 출력을 지우거나 표준 에러로 보내세요."));
    else
        return false;
    return true;
}

bool explain_failure(struct check *check)
{
    struct findings *findings = check->findings;
    const struct trial *trial = &findings->counterexample;
    findings->blames_printing = explain_output(check, trial);
    if (findings->verdict == RE ||
        (findings->verdict == WA && strstr(buffer_text(&trial->outcome.err), "Exception in thread")))
        explain_crash(check, trial, &findings->cause);
    if (findings->verdict == MLE && cell_count(&trial->test.puzzle) <= SMALL_CELLS)
        say(&findings->cause,
            TEXT(
                "So small an input needs next to no memory. Look for endless recursion, a queue that grows for ever, or a huge array.",
                "이렇게 작은 입력에는 메모리가 거의 들지 않습니다. 끝나지 않는 재귀, 계속 커지는 큐, 지나치게 큰 배열을 찾아보세요."));
    if (findings->verdict == TLE)
        explain_time_out(check, trial, &findings->cause);
    if (findings->verdict == PE)
        say(&findings->cause, TEXT("The numbers are right; only the spaces or the line breaks differ.",
                                   "숫자는 모두 맞고 공백이나 줄바꿈만 다릅니다."));
    if (findings->verdict == WA && varies(check, trial)) {
        findings->diagnosis = (struct diagnosis){0};
        note(
            check, "output-varies",
            TEXT(
                "The output varies from run to run on this one input. Look for an uninitialised variable, or an order that is left to chance.",
                "같은 입력인데 실행할 때마다 출력이 달라집니다. 초기화하지 않은 변수나 순서가 정해지지 않은 처리를 찾아보세요."));
    }
    if (findings->verdict == WA && !is_named(&findings->diagnosis))
        warn_of_undefined_behaviour(check, &trial->test.puzzle);
    return !has_failed(check->error);
}
