/* The rows go in bands. With a helper, it drafts every second band while the one before is being printed. */
#include "problems/bomb/answer.h"

enum { NUMBERS_IN_A_BAND = 1 << 15 };

struct printer {
    struct writer *writer;
    struct archive bombs;
    int margin, band;
    int row, end; /* counted from the first row of bombs */
    uint32_t *place;
};

static bool has_bombs(const struct printer *printer)
{
    return printer->row >= 0 && printer->row < (int)printer->bombs.length;
}

static void print_row(struct printer *printer)
{
    write_zeros(printer->writer, (size_t)printer->margin);
    if (has_bombs(printer))
        write_numbers(printer->writer, read_row(&printer->bombs, &printer->place), printer->bombs.length);
    else
        write_zeros(printer->writer, printer->bombs.length);
    write_zeros(printer->writer, (size_t)printer->margin);
    end_line(printer->writer);
}

static void print_band(void *context)
{
    struct printer *printer = context;
    for (int i = 0; i < printer->band && printer->row < printer->end; i++, printer->row++)
        print_row(printer);
}

static void skip_band(struct printer *printer)
{
    for (int i = 0; i < printer->band; i++, printer->row++)
        if (has_bombs(printer))
            printer->place = after_row(&printer->bombs, printer->place);
}

static void print_two_bands(struct printer *first, struct printer *second, struct helper *helper)
{
    skip_band(second);
    ticket drafting = offer_task(helper, print_band, second);
    print_band(first);
    skip_band(first);
    if (!drafting)
        print_band(second);
    await_task(helper, &drafting);
    write_draft(first->writer, second->writer);
}

static void print_with_help(struct printer *first, struct helper *helper, uint32_t *spare_row)
{
    _Alignas(CACHE_LINE) struct {
        struct writer draft;
        struct printer printer;
    } second = {.printer = *first};
    if (!draft_open(&second.draft, (size_t)first->band * (size_t)(first->end + first->margin)))
        return;
    second.printer.writer = &second.draft;
    second.printer.bombs.scratch = spare_row;
    while (first->row < first->end && !first->writer->failed)
        print_two_bands(first, &second.printer, helper);
    writer_close(&second.draft);
}

void write_bombs(struct writer *answer, const struct archive *bombs, int margin, struct helper *helper,
                 uint32_t *spare_row)
{
    int side = (int)bombs->length + 2 * margin;
    struct printer printer = {.writer = answer,
                              .bombs = *bombs,
                              .margin = margin,
                              .band = 1 + NUMBERS_IN_A_BAND / side,
                              .row = -margin,
                              .end = side - margin,
                              .place = bombs->first};
    if (helper && side * side > WORTH_HELP)
        print_with_help(&printer, helper, spare_row);
    while (printer.row < printer.end && !answer->failed)
        print_band(&printer);
}
