/* Only the first twenty meals need a breadth-first search; open_water.c does the rest. */
#include "problems/shark/shark.h"

#include "base/memory.h"
#include "problems/shark/open_water.h"

/* A cell holds its fish in the low bits, and above them the number of the last search that reached it. */
enum { FISH_BITS = 3, FISH_MASK = (1 << FISH_BITS) - 1, WALL = FISH_MASK };

struct sea {
    int side;
    uint32_t width; /* with a wall all round */
    uint8_t *cells;
    uint32_t *queue;
    uint32_t shark;
};

static bool read_sea(struct input *input, struct sea *sea)
{
    for (const struct span *span; (span = next_span(input));) {
        uint32_t place = (uint32_t)(span->row + 1) * sea->width + (uint32_t)span->col + 1;
        if (span->values[0] == SHARK) /* being outside the range of fish, it always comes in a span of its own */
            sea->shark = place;
        else
            copy_as_bytes(sea->cells + place, span);
    }
    return input_ok(input);
}

static void build_walls(struct sea *sea)
{
    for (size_t i = 0, width = sea->width; i < width; i++)
        sea->cells[i] = sea->cells[(width - 1) * width + i] = sea->cells[i * width] =
            sea->cells[i * width + width - 1] = WALL;
}

/* Returns the distance to the meal, or 0 if there is none. Places are in reading order, so the least wins a tie. */
static uint32_t swim_to_meal(struct sea *sea, int size, int search)
{
    const uint32_t moves[] = {-sea->width, -1U, 1, sea->width};
    const uint8_t stamp = (uint8_t)(search << FISH_BITS);
    uint32_t *queue = sea->queue, head = 0, tail = 0, meal = UINT32_MAX;
    queue[tail++] = sea->shark;
    for (uint32_t distance = 1; head < tail; distance++) {
        for (uint32_t end = tail; head < end; head++)
            for (size_t i = 0; i < COUNT_OF(moves); i++) {
                uint32_t place = queue[head] + moves[i];
                int fish = sea->cells[place] & FISH_MASK;
                if (sea->cells[place] >= stamp || fish > size)
                    continue;
                sea->cells[place] = (uint8_t)(stamp | fish);
                queue[tail++] = place;
                meal = fish != WATER && fish < size ? LESSER(meal, place) : meal;
            }
        if (meal != UINT32_MAX) {
            sea->cells[sea->shark = meal] = WATER;
            return distance;
        }
    }
    return 0;
}

static uint64_t finish_in_open_water(const struct sea *sea, uint64_t *bits)
{
    struct shoal shoal = {.side = sea->side, .words_in_row = shoal_words_in_row(sea->side), .bits = bits};
    for (int row = 0; row < sea->side; row++) {
        const uint8_t *cells = sea->cells + (size_t)(row + 1) * sea->width + 1;
        for (int first = 0; first < sea->side; first += 64) {
            uint64_t word = 0;
            for (int i = 0; i < LESSER(64, sea->side - first); i++)
                word |= (uint64_t)((cells[first + i] & FISH_MASK) != WATER) << i;
            shoal.count += (uint64_t)__builtin_popcountll(word);
            *bits++ = word;
        }
    }
    return eat_shoal(&shoal, cell_at(sea->shark - sea->width - 1, (int)sea->width));
}

static uint64_t hunt(struct sea *sea, uint64_t *bits)
{
    uint64_t seconds = 0;
    int search = 0;
    build_walls(sea);
    for (int size = FIRST_SIZE; size <= LARGEST_FISH; size++)
        for (int meals = 0; meals < size; meals++) {
            uint32_t distance = swim_to_meal(sea, size, ++search);
            if (distance == 0)
                return seconds;
            seconds += distance;
        }
    return seconds + finish_in_open_water(sea, bits);
}

bool shark_solve(struct input *input, struct writer *answer)
{
    int side = (int)input->puzzle.scalars[SHARK_N];
    struct sea sea = {.side = side, .width = (uint32_t)side + 2};
    size_t places = (size_t)sea.width * sea.width,
           bits_size = shoal_words_in_row(sea.side) * sea.side * sizeof(uint64_t);
    size_t size = bits_size + places * (sizeof *sea.queue + 1);
    uint64_t *bits = input_reserve(input, size);
    if (!bits)
        return false;
    sea.queue = (uint32_t *)(bits + bits_size / sizeof *bits);
    sea.cells = (uint8_t *)(sea.queue + places);
    if (read_sea(input, &sea) && answer) {
        write_total(answer, total_of(hunt(&sea, bits)));
        end_line(answer);
    }
    release_pages(bits, size);
    return input_ok(input);
}
