#include "cli/command.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 32 };

/* Insertions, deletions, changes and swaps of neighbours; letter case does not count. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            size_t least = i + j;
            if (i > 0 && j > 0)
                least = LESSER(LESSER(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = LESSER(least, cost[i - 2][j - 2] + 1);
            cost[i][j] = least;
        }
    return cost[a_length][b_length];
}

bool unknown_name(struct invocation *call, struct text kind, const char *name, const char *choices)
{
    char nearest[LONGEST_NAME + 1] = "", array[400];
    struct buffer list = buffer_over(array, sizeof array, call->language);
    size_t length = LESSER(strcspn(name, "="), LONGEST_NAME), least = 1 + length / 3 + (length > 3);
    for (const char *choice = choices; *choice;) {
        size_t choice_length = LESSER(strcspn(choice, "|"), LONGEST_NAME);
        bool abbreviates = length >= 3 && strncmp(name, choice, length) == 0;
        size_t distance = abbreviates ? 1 : edit_distance(name, length, choice, choice_length);
        if (distance < least) {
            least = distance;
            memcpy(nearest, choice, choice_length);
            nearest[choice_length] = '\0';
        }
        buffer_add(&list, list.length ? ", " : "");
        buffer_append(&list, choice, choice_length);
        choice += choice_length + (choice[choice_length] == '|');
    }
    return fail_usage(
        call,
        *nearest ? TEXT("unknown {0} '{1}'; did you mean '{2}'?", "없는 {0}입니다: '{1}'. 혹시 '{2}'인가요?")
                 : TEXT("unknown {0} '{1}'; choose from {3}", "없는 {0}입니다: '{1}'. 다음에서 골라 주세요: {3}"),
        kind, name, nearest, array);
}
