#include "testing.h"

#include "engine/near_miss.h"

static void expect_near_misses(struct constant constant, const char *expected)
{
    struct buffer all = {0};
    for (int member = 0, values[LONGEST_CONSTANT]; member < near_miss_count(&constant); member++)
        if (near_miss(&constant, member, values))
            for (int i = 0; i < constant.count; i++)
                say(&all, i + 1 < constant.count ? "{0}," : "{0} ", values[i]);
    assert_string_equal(buffer_text(&all), expected);
    buffer_free(&all);
}

static void a_limit_is_missed_by_one(void **state)
{
    (void)state;
    expect_near_misses((struct constant){.count = 1, .values = {10}}, "11 9 ");
}

static void a_table_of_offsets_also_loses_a_sign_or_swaps_two(void **state)
{
    (void)state;
    expect_near_misses((struct constant){.count = 2, .values = {-3, 0}}, "-2,0 -3,1 -4,0 -3,-1 3,0 0,-3 ");
}

static void headings_only_swap_and_equal_ones_do_not(void **state)
{
    (void)state;
    expect_near_misses((struct constant){.count = 3, .values = {0, 2, 2}, .are_headings = true}, "2,0,2 2,2,0 ");
}

static void the_sentence_gives_both_values(void **state)
{
    struct buffer sentence = {0};
    (void)state;
    describe_near_miss(&(struct constant){.name = {"the limit", "제한"}, .count = 1, .values = {10}}, 0, &sentence);
    assert_string_equal(sentence.data, "Your program works as if the limit were 11; the rules say 10.");
    buffer_free(&sentence);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_limit_is_missed_by_one),
        cmocka_unit_test(a_table_of_offsets_also_loses_a_sign_or_swaps_two),
        cmocka_unit_test(headings_only_swap_and_equal_ones_do_not),
        cmocka_unit_test(the_sentence_gives_both_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
