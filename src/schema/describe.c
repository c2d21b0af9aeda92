#include "schema/describe.h"

#include "schema/formula.h"

#include <stdlib.h>

struct spelling spell_value(const struct field *field, int32_t value)
{
    struct spelling spelling;
    struct buffer out = buffer_over(spelling.text, sizeof spelling.text, GRIDSTEP_ENGLISH);
    if (field->symbols)
        buffer_append(&out, symbol_of(field, value).text, symbol_of(field, value).length);
    else
        buffer_add_number(&out, value);
    return spelling;
}

struct spelling spell_formula(const char *formula)
{
    struct spelling spelling;
    struct buffer out = buffer_over(spelling.text, sizeof spelling.text, GRIDSTEP_ENGLISH);
    char *end;
    int64_t number = strtoll(formula, &end, 10);
    bool is_number = end == formula + formula_length(formula);
    if (is_number)
        say(&out, "{0,}", number);
    for (size_t i = 0; !is_number && i < formula_length(formula); i++) {
        bool is_operator = i > 0 && strchr("+-*/", formula[i]);
        say(&out, is_operator ? " {0} " : "{0}", (char[2]){formula[i] == '*' ? 'x' : formula[i]});
    }
    return spelling;
}

struct spelling spell_counted(const struct field *field, const struct guarantee *guarantee, gridstep_language language)
{
    struct spelling spelling = spell_value(field, guarantee->value);
    if (guarantee->up_to)
        write_into(spelling.text, language, TEXT("between {0,} and {1,}", "값이 {0,} 이상 {1,} 이하"), guarantee->value,
                   guarantee->up_to);
    return spelling;
}

static void add_range(struct buffer *out, const char *range)
{
    bool begins_with_single = upper_bound(range) == range;
    bool is_a_pair = begins_with_single && next_single(range) && !next_single(next_single(range));
    struct text last = is_a_pair ? TEXT(" or {0}", " 또는 {0}") : TEXT(", or {0}", " 또는 {0}");
    say(out, begins_with_single ? TEXT("{0}", "{0}") : TEXT("from {0} to {1}", "{0} 이상 {1} 이하"),
        spell_formula(range).text, spell_formula(upper_bound(range)).text);
    while ((range = next_single(range)))
        say(out, next_single(range) ? TEXT(", {0}", ", {0}") : last, spell_formula(range).text);
}

static void add_limit(struct buffer *out, const struct field *field, bool with_wide_limits)
{
    if (field->symbols)
        say(out, TEXT("one of `{0}`", "`{0}` 중 하나"), field->symbols);
    else
        add_range(out, field->range);
    if (with_wide_limits && field->wide_range)
        say(out, TEXT(" (`solve` takes {0} to {1})", " (`solve`는 {0} 이상 {1} 이하)"),
            spell_formula(field->wide_range).text, spell_formula(upper_bound(field->wide_range)).text);
    if (field->odd)
        say(out, TEXT(", odd", ", 홀수"));
    if (field->multiple_of)
        say(out, field->multiple_of == 2 ? TEXT(", even", ", 짝수") : TEXT(", a multiple of {0}", ", {0}의 배수"),
            field->multiple_of);
    buffer_add_char(out, '\n');
}

static void add_subject(struct buffer *out, const struct part *part, const struct field *field)
{
    if (part->kind == SCALARS)
        say(out, "- {0}: ", field->name);
    else if (part->kind == GRID)
        say(out, TEXT("- Each cell's {0}: ", "- 각 칸의 {0}: "), field->meaning);
    else if (field->name)
        say(out, TEXT("- Each {0} {1}: ", "- {0} {1}: "), field->meaning, field->name);
    else
        say(out, TEXT("- Each {0}: ", "- 각 {0}: "), field->meaning);
}

static struct text sentence_for(const struct guarantee *guarantee)
{
    static const struct text sentences[] = {
        [EXACTLY_ONE] = {"Exactly one cell is {0}.", "{0}{1:은/는} 정확히 한 칸에만 있습니다."},
        [COUNT_IN_RANGE] = {"The number of cells that are {0}: ", "{0}인 칸의 수: "},
        [SUM_IN_RANGE] = {"The sum of {3}: ", "{3}의 합: "},
        [ALL_DISTINCT] = {"In {3}, no two have the same {2}.", "{3}에서 {2}{2:은/는} 모두 서로 다릅니다."},
        [DISTINCT_IN_ROW] = {"No line of {3} has the same {2} twice.",
                             "{3}의 한 줄에 같은 {2}{2:이/가} 두 번 나오지 않습니다."},
        [RIM_IS] = {"Every cell of the rim is {0}.", "가장자리 칸은 모두 {0}입니다."},
        [CENTRE_IS] = {"The centre cell is {0}.", "가운데 칸은 {0}입니다."},
        [SPECIAL] = {"{2}", "{2}"},
    };
    if (guarantee->kind == CENTRE_IS && guarantee->judge_only)
        return TEXT("In the judge's inputs the centre cell is {0}.", "채점 입력의 가운데 칸은 {0}입니다.");
    return sentences[guarantee->kind];
}

static void add_guarantee(struct buffer *out, const struct part *part, const struct guarantee *guarantee)
{
    struct spelling value = spell_counted(part->fields, guarantee, out->language), quoted;
    write_into(quoted.text, GRIDSTEP_ENGLISH, part->fields->symbols ? "`{0}`" : "{0}", value.text);
    buffer_add(out, "- ");
    say(out, sentence_for(guarantee), quoted.text, value.text, guarantee->name, part->title);
    if (guarantee->range)
        add_range(out, guarantee->range);
    buffer_add_char(out, '\n');
}

void describe_schema(const struct schema *schema, bool with_wide_limits, struct buffer *out)
{
    for (const struct part *part = schema->parts; part < schema->parts + part_count(schema); part++) {
        for (int i = 0; i < field_count(part); i++) {
            add_subject(out, part, &part->fields[i]);
            add_limit(out, &part->fields[i], with_wide_limits);
        }
        for (int i = 0; i < guarantee_count(part); i++)
            add_guarantee(out, part, &part->guarantees[i]);
    }
}
