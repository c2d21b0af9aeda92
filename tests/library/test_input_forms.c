/* An input gives the same answer however it was pasted or saved. */
#include "support.h"

#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define IDEOGRAPHIC_SPACE "\xE3\x80\x80"
#define ZERO_WIDTH_SPACE "\xE2\x80\x8B"
#define MINUS_SIGN "\xE2\x88\x92"

/* A way to rewrite a clean input. What is left NULL stays as it was. */
struct form {
    const char *name;
    const char *before, *space, *newline, *minus, *ending;
    bool titled;
};

static const struct form FORMS[] = {
    {"clean", .before = ""},
    {"CRLF", .newline = "\r\n"},
    {"CR", .newline = "\r"},
    {"BOM", .before = BOM},
    {"tabs", .space = "\t"},
    {"commas", .space = ","},
    {"commas and spaces", .space = ", ", .newline = ",\n"},
    {"semicolons", .space = ";"},
    {"a pasted list", .before = "[[", .space = ", ", .newline = "],\n [", .ending = "]]\n"},
    {"a pasted C array", .before = "{{", .space = ", ", .newline = "},\n {", .ending = "}};\n"},
    {"no-break spaces", .space = NO_BREAK_SPACE},
    {"ideographic spaces", .space = IDEOGRAPHIC_SPACE},
    {"zero-width spaces", .before = ZERO_WIDTH_SPACE, .space = ZERO_WIDTH_SPACE " ", .newline = ZERO_WIDTH_SPACE "\n"},
    {"U+2212 for minus", .minus = MINUS_SIGN},
    {"blank lines", .before = "\n\n", .newline = "\n \n\n"},
    {"padded lines", .before = "  ", .space = "   ", .newline = " \n  "},
    {"one line", .newline = " "},
    {"a number to a line", .space = "\n"},
    {"no last newline", .ending = ""},
    {"a Korean title", .before = "예제 입력 1\n", .titled = true},
    {"two titles", .before = "Sample Input 2\n\n복사\n", .titled = true},
    {"all at once", .before = BOM "예제 입력 1 \r\n", .space = NO_BREAK_SPACE "\t", .newline = " \r\n\r\n",
     .minus = MINUS_SIGN, .ending = "", .titled = true},
};

static const char *replacement(const struct form *form, const char *character)
{
    switch (*character) {
    case ' ': return form->space;
    case '-': return form->minus;
    case '\n': return character[1] == '\0' && form->ending ? form->ending : form->newline;
    default: return NULL;
    }
}

static struct bytes rewritten(const char *clean, const struct form *form)
{
    struct bytes text = {0};
    bytes_add_text(&text, form->before ? form->before : "");
    for (const char *character = clean; *character; character++) {
        const char *instead = replacement(form, character);
        bytes_add(&text, instead ? instead : character, instead ? strlen(instead) : 1);
    }
    return text;
}

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG };

/* Decodes a UTF-8 character of up to three bytes, and moves past it. */
static unsigned next_character(const char **text)
{
    unsigned lead = (unsigned char)*(*text)++;
    int more = (lead >= 0xC0) + (lead >= 0xE0);
    unsigned character = more ? lead & (0x3FU >> more) : lead;
    while (more-- > 0)
        character = character << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    return character;
}

static void add_unit(struct bytes *text, unsigned unit, enum encoding encoding)
{
    char high = (char)(unit >> 8);
    char low = (char)unit;
    bytes_add(text, encoding == UTF16_BIG ? &high : &low, 1);
    bytes_add(text, encoding == UTF16_BIG ? &low : &high, 1);
}

static struct bytes encoded(const char *text, enum encoding encoding)
{
    struct bytes result = {0};
    if (encoding == UTF8) {
        bytes_add_text(&result, text);
        return result;
    }
    if (strncmp(text, BOM, strlen(BOM)) != 0)
        add_unit(&result, 0xFEFF, encoding);
    while (*text)
        add_unit(&result, next_character(&text), encoding);
    return result;
}

static void expect_form_read(const gridstep_problem *problem, gridstep_source input, const struct form *form,
                             const char *answer)
{
    struct outcome outcome = solved(problem, input);
    if (strcmp(outcome.output.data, answer) != 0 || (outcome.notes > 0) != form->titled)
        fail_msg("%s, %s: %d notes, answer \"%.40s\" %s", gridstep_problem_name(problem), form->name, outcome.notes,
                 outcome.output.data, outcome.error.message);
    outcome_free(&outcome);
}

/* Reads of one byte split every character and every CRLF. */
static void try_every_form(const gridstep_problem *problem, const char *clean, enum encoding encoding)
{
    struct outcome expected = solved(problem, from_text(clean));
    assert_int_equal(expected.error.code, GRIDSTEP_OK);
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        struct bytes text = rewritten(clean, &FORMS[i]);
        struct bytes saved = encoded(text.data, encoding);
        struct trickle trickle = {.data = saved.data, .length = saved.length, .piece = 1};
        expect_form_read(problem, from_bytes(&saved), &FORMS[i], expected.output.data);
        expect_form_read(problem, from_trickle(&trickle), &FORMS[i], expected.output.data);
        bytes_free(&saved);
        bytes_free(&text);
    }
    outcome_free(&expected);
}

static void try_every_problem(enum encoding encoding)
{
    for (size_t i = 0; gridstep_problem_at(i); i++)
        try_every_form(gridstep_problem_at(i), gridstep_problem_example(gridstep_problem_at(i)), encoding);

    struct bytes several_buffers = generated(problem_named("bomb"), NULL, 1, 150);
    try_every_form(problem_named("bomb"), several_buffers.data, encoding);
    bytes_free(&several_buffers);
}

static void every_form_in_utf8(void **state)
{
    (void)state;
    try_every_problem(UTF8);
}

static void every_form_in_little_endian_utf16(void **state)
{
    (void)state;
    try_every_problem(UTF16_LITTLE);
}

static void every_form_in_big_endian_utf16(void **state)
{
    (void)state;
    try_every_problem(UTF16_BIG);
}

static void rows_of_the_wrong_length_are_noted(void **state)
{
    (void)state;
    const char *const inputs[] = {"2 3 3\n1 2\n3 4\n5 6\n", "2 3 3\n1 2\n3 4 5 6\n"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        struct outcome outcome = solved(problem_named("dice"), from_text(inputs[i]));
        assert_int_equal(outcome.error.code, GRIDSTEP_OK);
        assert_non_null(strstr(outcome.first_note, "row 0 has 2 numbers, not 3"));
        outcome_free(&outcome);
    }
}

static void a_skipped_title_is_noted_with_its_line(void **state)
{
    (void)state;
    for (gridstep_language language = GRIDSTEP_ENGLISH; language <= GRIDSTEP_KOREAN; language++) {
        struct outcome outcome = solved_in(language, problem_named("shark"), from_text("\nInput 1\n2\n9 1\n0 0\n"));
        assert_string_equal(outcome.output.data, "1\n");
        assert_int_equal(outcome.notes, 1);
        assert_int_equal(outcome.first_note_line, 2);
        assert_int_equal(has_hangul(outcome.first_note), language == GRIDSTEP_KOREAN);
        outcome_free(&outcome);
    }
}

/* Korean Windows saves "예제 1" like this, in CP949. */
static void a_title_need_not_be_utf8(void **state)
{
    (void)state;
    expect_answer(problem_named("shark"), from_text("\xBF\xB9\xC1\xA6 1\r\n2\r\n9 1\r\n0 0\r\n"), "1\n");
}

static void leading_zeros_and_minus_zero_are_numbers(void **state)
{
    (void)state;
    expect_answer(problem_named("bomb"), from_text("02 1\n-0 -007\n00 -00000000000000000001\n"), "0 7\n0 1\n");
}

static void memory_is_read_no_further_than_its_length(void **state)
{
    (void)state;
    gridstep_source input = from_text("1 1 -123");
    input.length--;
    expect_answer(problem_named("bomb"), input, "12\n");
}

static void characters_may_be_spaced_quoted_or_full_width(void **state)
{
    (void)state;
    static const char *const INPUTS[] = {
        "3 6\n# # # # # #\n# B # R O #\n# # # # # #\n",
        "3 6\n['######', '#B#RO#', '######']\n",
        "3 6\n{\"######\",\n \"#B#RO#\",\n \"######\"};\n",
        "3 6\n＃＃＃＃＃＃\n＃Ｂ＃ＲＯ＃\n＃＃＃＃＃＃\n",
    };
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++)
        expect_answer(problem_named("marbles"), from_text(INPUTS[i]), "1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_may_be_spaced_quoted_or_full_width),
        cmocka_unit_test(every_form_in_utf8),
        cmocka_unit_test(every_form_in_little_endian_utf16),
        cmocka_unit_test(every_form_in_big_endian_utf16),
        cmocka_unit_test(rows_of_the_wrong_length_are_noted),
        cmocka_unit_test(a_skipped_title_is_noted_with_its_line),
        cmocka_unit_test(a_title_need_not_be_utf8),
        cmocka_unit_test(leading_zeros_and_minus_zero_are_numbers),
        cmocka_unit_test(memory_is_read_no_further_than_its_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
