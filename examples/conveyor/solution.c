/* conveyor (20055): leave the plates where they are in an array, and move the mark of the first position instead. */
#include <stdbool.h>
#include <stdio.h>

enum { MAX_N = 100 };

struct plate {
    int durability;
    bool has_robot;
};

static int n;
static struct plate plates[2 * MAX_N];
static int first;
static int worn_out;

/* Positions count from 1, as in the statement. */
static struct plate *plate_at(int position)
{
    int index = first + position - 1;

    return &plates[index < 2 * n ? index : index - (2 * n)];
}

static bool can_enter(int position)
{
    return !plate_at(position)->has_robot && plate_at(position)->durability > 0;
}

/* A robot that enters the last position wears its plate too, but gets off at once. */
static void enter(int position)
{
    struct plate *plate = plate_at(position);

    plate->has_robot = position != n;
    if (--plate->durability == 0)
        worn_out++;
}

static void turn_belt(void)
{
    first = (first > 0 ? first : 2 * n) - 1;
    plate_at(n)->has_robot = false;
}

/* The robot in front goes first, which makes room for the one behind it. */
static void walk_robots(void)
{
    for (int position = n - 1; position >= 1; position--) {
        if (plate_at(position)->has_robot && can_enter(position + 1)) {
            plate_at(position)->has_robot = false;
            enter(position + 1);
        }
    }
}

static int rounds_until_worn(int limit)
{
    int rounds = 0;

    first = 0;
    worn_out = 0;
    while (worn_out < limit) {
        rounds++;
        turn_belt();
        walk_robots();
        if (can_enter(1))
            enter(1);
    }
    return rounds;
}

int main(void)
{
    int limit = 0;

    if (scanf("%d %d", &n, &limit) != 2)
        return 1;
    for (int i = 0; i < 2 * n; i++) {
        if (scanf("%d", &plates[i].durability) != 1)
            return 1;
        plates[i].has_robot = false;
    }
    printf("%d\n", rounds_until_worn(limit));
    return 0;
}
