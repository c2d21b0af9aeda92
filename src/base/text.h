/* Messages, with English and Korean side by side where they are used:
 *
 *     say(&buffer, TEXT("{0} {0:bomb/bombs} at {1}", "{1}에 폭탄 {0}개"), count, cell);
 *
 * {0}      the first argument: an integer, a string, a text, a cell or a total
 * {0,}     the same, with commas between thousands
 * {0:a/b}  in English `a` after 1 and `b` otherwise; in Korean the particle `a` after a final consonant, else `b`
 *
 * The pattern may also be a plain string, where it needs no translation. Arguments are never read as patterns.
 */
#pragma once

#include "base/buffer.h"
#include "base/cell.h"
#include "base/total.h"

struct text {
    const char *english, *korean;
};

#define TEXT(english, korean) ((struct text){english, korean})

static inline const char *text_in(struct text text, gridstep_language language)
{
    return language == GRIDSTEP_KOREAN ? text.korean : text.english;
}

/* "north", and "up". */
struct text heading_name(enum heading heading);
struct text way_name(enum heading heading);

struct argument {
    enum { ARGUMENT_END, ARGUMENT_NUMBER, ARGUMENT_TEXT, ARGUMENT_CELL, ARGUMENT_TOTAL } kind;
    union {
        int64_t number;
        struct text text;
        struct cell cell;
        struct total total;
    };
};

static inline struct argument number_argument(int64_t number)
{
    return (struct argument){.kind = ARGUMENT_NUMBER, .number = number};
}

static inline struct argument text_argument(struct text text)
{
    return (struct argument){.kind = ARGUMENT_TEXT, .text = text};
}

static inline struct argument string_argument(const char *string)
{
    return text_argument(TEXT(string, string));
}

static inline struct argument cell_argument(struct cell cell)
{
    return (struct argument){.kind = ARGUMENT_CELL, .cell = cell};
}

static inline struct argument total_argument(struct total total)
{
    return (struct argument){.kind = ARGUMENT_TOTAL, .total = total};
}

static inline struct argument unsigned_argument(uint64_t number)
{
    return total_argument(total_of(number));
}

/* clang-format off */
#define ARGUMENT(value) _Generic((value),                                           \
    char *: string_argument, const char *: string_argument,                         \
    struct text: text_argument, struct cell: cell_argument,                         \
    struct total: total_argument, unsigned long: unsigned_argument,                 \
    unsigned long long: unsigned_argument, default: number_argument)(value)
/* clang-format on */
#define ARGUMENTS_1(a) ARGUMENT(a)
#define ARGUMENTS_2(a, ...) ARGUMENT(a), ARGUMENTS_1(__VA_ARGS__)
#define ARGUMENTS_3(a, ...) ARGUMENT(a), ARGUMENTS_2(__VA_ARGS__)
#define ARGUMENTS_4(a, ...) ARGUMENT(a), ARGUMENTS_3(__VA_ARGS__)
#define ARGUMENTS_5(a, ...) ARGUMENT(a), ARGUMENTS_4(__VA_ARGS__)
#define ARGUMENTS_6(a, ...) ARGUMENT(a), ARGUMENTS_5(__VA_ARGS__)
#define ARGUMENTS_7(a, ...) ARGUMENT(a), ARGUMENTS_6(__VA_ARGS__)
#define ARGUMENTS_8(a, ...) ARGUMENT(a), ARGUMENTS_7(__VA_ARGS__)
#define ARGUMENTS_N(a, b, c, d, e, f, g, h, count, ...) ARGUMENTS_##count

/* A pattern and up to seven arguments, as a list that lasts to the end of the enclosing block. */
#define PHRASE(...)                                                                                                    \
    ((const struct argument[]){ARGUMENTS_N(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0)(__VA_ARGS__),                       \
                               {.kind = ARGUMENT_END}})

void say_phrase(struct buffer *buffer, const struct argument *phrase);

#define say(buffer, ...) say_phrase(buffer, PHRASE(__VA_ARGS__))

/* Replaces the contents of a char array. Returns false if the text does not fit, and then ends in "...". */
bool write_phrase(char *array, size_t capacity, gridstep_language language, const struct argument *phrase);

#define write_into(array, language, ...) write_phrase(array, sizeof(array), language, PHRASE(__VA_ARGS__))
