#include "check/sanitize.h"

#include "check/budget.h"
#include "check/quote.h"
#include "check/trial.h"

#include <string.h>

enum { SANITIZED_CASES = 100, DEAREST_SANITIZED = 100 * CHEAP_COST };

/* A compiler may lack the sanitizers, and that is no error. */
static bool has_sanitized_build(struct check *check)
{
    struct buffer complaint = {0};
    if (check->runner->can_sanitize && !check->sanitizer_tried)
        check->sanitizer_built = build_program(check, SANITIZED_BUILD, &complaint, &(struct error){0}) == BUILT;
    check->sanitizer_tried = true;
    buffer_free(&complaint);
    return check->sanitizer_built;
}

bool add_sanitizer_finding(struct check *check, const struct puzzle *puzzle, struct buffer *out)
{
    if (!has_sanitized_build(check) || check->problem->cost(puzzle) > DEAREST_SANITIZED ||
        !set_trial(check, puzzle, &check->scratch) || !run_afresh(check, 0, &check->scratch, SANITIZED))
        return false;
    const char *err = buffer_text(&check->scratch.outcome.err);
    const char *undefined = strstr(err, "runtime error: "), *address = strstr(err, "ERROR: AddressSanitizer: ");
    if (undefined)
        add_quote(undefined + strlen("runtime error: "), "\n", out);
    else if (address && !add_abort_reason(err, out))
        add_quote(address + strlen("ERROR: AddressSanitizer: "), " \n", out);
    if (undefined || address)
        add_place(check, err, out);
    return undefined || address;
}

bool warn_of_undefined_behaviour(struct check *check, const struct puzzle *puzzle)
{
    struct buffer finding = {.language = check->error->language};
    bool found = add_sanitizer_finding(check, puzzle, &finding);
    if (found)
        note(check, "sanitizer",
             TEXT("A sanitizer found undefined behaviour, which may go otherwise on a judge: {0}",
                  "새니타이저가 정의되지 않은 동작을 찾았습니다. 채점기에서는 결과가 다를 수 있습니다: {0}"),
             buffer_text(&finding));
    buffer_free(&finding);
    return found;
}

bool look_for_undefined_behaviour(struct check *check)
{
    struct case_list cases = check->cases;
    bool found = !check->runner->can_sanitize;
    cases.count = LESSER(cases.count, cases.fixed_count + SANITIZED_CASES);
    begin_stage(check, TEXT("Sanitizing", "메모리 검사 중"), cases.count);
    struct budget budget = open_budget(check, SANITIZING);
    for (size_t i = 0; i < cases.count && !found && spend(&budget, 1); i++) {
        struct test_case test;
        if (!case_at(&cases, i, &test, check->error))
            return false;
        found = warn_of_undefined_behaviour(check, &test.puzzle);
        puzzle_free(&test.puzzle);
    }
    return !has_failed(check->error);
}
