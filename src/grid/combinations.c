#include "grid/combinations.h"

int64_t combination_count(int count, int chosen)
{
    int64_t ways = chosen <= count;
    for (int i = 1; i <= chosen; i++)
        ways = ways * (count - chosen + i) / i;
    return ways;
}

void combination_of(int64_t rank, int count, int chosen, int *picks)
{
    for (int next = 0; chosen > 0; next++) {
        int64_t with_next = combination_count(count - next - 1, chosen - 1);
        if (rank < with_next) {
            *picks++ = next;
            chosen--;
        } else {
            rank -= with_next;
        }
    }
}

void permutation_of(int rank, int count, int *order)
{
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int i = 0; i < count; i++) {
        int chosen = i + rank % (count - i), kept = order[i];
        rank /= count - i;
        order[i] = order[chosen];
        order[chosen] = kept;
    }
}
