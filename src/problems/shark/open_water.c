/* A meal at distance d looks at 2d rows, 64 columns at a time. The distances of a nearest-first tour add up to O(N^2).
 */
#include "problems/shark/open_water.h"

#include "grid/headings.h"

#include <stdlib.h>

struct catch
{
    struct cell fish;
    int distance;
};

/* The last fish in columns first..last, or -1. */
static int last_fish(const uint64_t *row, int first, int last)
{
    uint64_t mask = UINT64_MAX >> (63 - last % 64);
    for (int word = last / 64; word >= first / 64; word--, mask = UINT64_MAX)
        if (row[word] & mask)
            return word * 64 + highest_bit(row[word] & mask);
    return -1;
}

static int first_fish(const uint64_t *row, int first, int last)
{
    uint64_t mask = UINT64_MAX << first % 64;
    for (int word = first / 64; word <= last / 64; word++, mask = UINT64_MAX)
        if (row[word] & mask)
            return word * 64 + lowest_bit(row[word] & mask);
    return -1;
}

static void consider(struct catch *best, struct cell shark, struct cell fish)
{
    int distance = manhattan_distance(fish, shark);
    if (fish.col >= 0 && (distance < best->distance || (distance == best->distance && comes_first(fish, best->fish))))
        *best = (struct catch){fish, distance};
}

static void search_row(const struct shoal *shoal, struct cell shark, int row, struct catch *best)
{
    int reach = best->distance - abs(row - shark.row);
    if (row < 0 || row >= shoal->side || reach < 0)
        return;
    const uint64_t *bits = shoal->bits + (size_t)row * shoal->words_in_row;
    consider(best, shark, (struct cell){row, last_fish(bits, GREATER(shark.col - reach, 0), shark.col)});
    consider(best, shark, (struct cell){row, first_fish(bits, shark.col, LESSER(shark.col + reach, shoal->side - 1))});
}

/* The radius doubles, so that an empty row is never scanned much further than the fish is away. */
static struct catch nearest_fish(const struct shoal *shoal, struct cell shark)
{
    for (int radius = 32;; radius *= 2) {
        struct catch best = {.fish = {shoal->side, 0}, .distance = radius};
        search_row(shoal, shark, shark.row, &best);
        for (int away = 1; away <= best.distance; away++) {
            search_row(shoal, shark, shark.row - away, &best);
            search_row(shoal, shark, shark.row + away, &best);
        }
        if (best.fish.row < shoal->side)
            return best;
    }
}

uint64_t eat_shoal(struct shoal *shoal, struct cell shark)
{
    uint64_t seconds = 0;
    for (; shoal->count > 0; shoal->count--) {
        struct catch meal = nearest_fish(shoal, shark);
        shark = meal.fish;
        seconds += (uint64_t)meal.distance;
        shoal->bits[(size_t)shark.row * shoal->words_in_row + (size_t)shark.col / 64] ^= UINT64_C(1) << shark.col % 64;
    }
    return seconds;
}
