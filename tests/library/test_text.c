/* Messages. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "base/text.h"

static void words_agree_with_their_numbers(void **state)
{
    char text[128];
    (void)state;
    write_into(text, GRIDSTEP_ENGLISH, "{0} {0:bomb/bombs}, {1,} {1:bomb/bombs}, {2}", 1, -1234567, "{0}");
    assert_string_equal(text, "1 bomb, -1,234,567 bombs, {0}");
    write_into(text, GRIDSTEP_KOREAN, "{0}{0:이/가} {1}{1:이/가} {0}{0:으로/로} {2}{2:으로/로} {3}{3:을/를}", 3, 2, 7,
               "동쪽");
    assert_string_equal(text, "3이 2가 3으로 7로 동쪽을");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_agree_with_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
