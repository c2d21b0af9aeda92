#include "check/printing.h"

#include "check/trial.h"

#include <string.h>

static bool prints_case_number(const struct trial *trial)
{
    return strncmp(buffer_text(&trial->outcome.out), "#1", 2) == 0;
}

static bool expects_case_count(struct check *check, const struct trial *trial)
{
    struct trial *counted = &check->scratch;
    if (prints_case_number(trial) || check->findings->cases > 2)
        return prints_case_number(trial);
    if (!set_trial(check, &trial->test.puzzle, counted))
        return false;
    buffer_truncate(&counted->input, 0);
    say(&counted->input, "1\n{0}", buffer_text(&trial->input));
    return run_afresh(check, 0, counted, HASTY) && prints_case_number(counted);
}

bool note_printing_slip(struct check *check, const struct trial *trial)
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
