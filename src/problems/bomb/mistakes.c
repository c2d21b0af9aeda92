#include "problems/bomb/bomb.h"

enum { FIRST_COUNT_TERM = 4, CORNER_COUNT_TERM = 6 };

static int64_t in_32_bits(int64_t count)
{
    int64_t low = count & UINT32_MAX;
    return low > INT32_MAX ? low - (INT64_C(1) << 32) : low;
}

static int64_t with_heights_sign(int64_t count)
{
    return (int64_t)(0 - (uint64_t)count);
}

static int no_offset(int blast_size)
{
    (void)blast_size;
    return 0;
}

static int always_three(int given)
{
    (void)given;
    return 3;
}

static int half(int blast_size)
{
    return blast_size / 2;
}

ALTERATION(int32_overflow, bomb_rules, printed, in_32_bits)
ALTERATION(negative_counts, bomb_rules, printed, with_heights_sign)
ALTERATION(not_centred, bomb_rules, printed_offset, no_offset)
ALTERATION(fixed_blast_size, bomb_rules, blast_size, always_three)
ALTERATION(missing_corner_term, bomb_rules, terms[CORNER_COUNT_TERM].sign, 0)

static void drop_terms_from(struct bomb_rules *rules, int first)
{
    for (int i = first; i < TERM_COUNT; i++)
        rules->terms[i].sign = 0;
}

static bool ignores_overlap(void *rules, int reads_the_centre)
{
    drop_terms_from(rules, 1);
    if (reads_the_centre)
        ((struct bomb_rules *)rules)->read_offset = half;
    return true;
}

static bool differences_only(void *rules, int member)
{
    drop_terms_from(rules, FIRST_COUNT_TERM);
    return member == 0;
}

const struct mistake bomb_mistakes[] = {
    {"int32-overflow",
     {"A count of 2^31 is printed as negative.", "폭탄 수 2^31이 음수로 출력됩니다."},
     {"The lowest height fits 32 bits, but its negation does not. Use 64-bit integers.",
      "가장 낮은 높이는 32비트에 들어가지만 그 절댓값은 넘칩니다. 64비트 정수를 쓰세요."},
     .alter = int32_overflow},
    {"negative-counts",
     {"Counts are printed with the heights' minus sign.", "폭탄 수에 높이의 음수 부호가 그대로 붙어 나옵니다."},
     {"Each bomb lowers the ground by 1: negate the heights as you read them.",
      "폭탄은 땅을 1만큼 낮춥니다. 높이를 읽을 때 부호를 뒤집으세요."},
     .alter = negative_counts},
    {"not-centred",
     {"Each count is printed at its square's top-left corner.", "폭탄 수를 정사각형의 왼쪽 위 칸에 출력합니다."},
     {"A bomb is at the centre of its square: shift each count by M/2 rows and columns.",
      "폭탄은 정사각형의 중심에 있습니다. 행과 열을 M/2만큼 옮겨서 출력하세요."},
     .alter = not_centred},
    {"fixed-blast-size",
     {"The program works as if M were always 3.", "M이 언제나 3인 것처럼 계산합니다."},
     {"M is any odd number up to N. Look for a 1 that should be M/2 and a 3 that should be M.",
      "M은 N 이하의 어떤 홀수든 될 수 있습니다. M/2 대신 1을, M 대신 3을 쓴 곳이 없는지 확인하세요."},
     .alter = fixed_blast_size},
    {"missing-corner-term",
     {"The counts M rows up and M columns left are added, but the one at both is not subtracted.",
      "M행 위와 M열 왼쪽의 폭탄 수는 더하지만, 대각선 쪽의 폭탄 수를 빼지 않습니다."},
     {"Inclusion and exclusion has four terms: subtract the count at (row - M, col - M).",
      "포함-배제의 항은 넷입니다. (행 - M, 열 - M)의 폭탄 수를 빼세요."},
     .alter = missing_corner_term},
    {"differences-only",
     {"Neighbouring heights are differenced, but squares that have ended are never added back.",
      "이웃한 높이의 차만 구하고, 범위가 끝난 정사각형을 다시 더하지 않습니다."},
     {"A square stops counting after M cells: add the counts M up and M left, and subtract the one at both.",
      "정사각형의 영향은 M칸 뒤에 끝납니다. M행 위와 M열 왼쪽의 폭탄 수를 더하고 대각선 쪽 값을 빼세요."},
     .alter = differences_only},
    {"ignores-overlap",
     {"A count is read off one height, as if squares never overlapped.",
      "정사각형이 겹치지 않는 것처럼 높이 하나에서 폭탄 수를 읽습니다."},
     {"A height is the sum of every square over it. Subtract the bombs already found, with prefix sums.",
      "높이는 그 칸을 덮는 모든 정사각형의 합입니다. 이미 찾은 폭탄을 누적 합으로 빼세요."},
     .members = 2,
     .alter = ignores_overlap},
    {0},
};

const struct probe bomb_probes[] = {
    {"one-bomb", {"one bomb, printed at its centre", "폭탄 하나를 중심에 출력"}, "3 3\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1\n"},
    {"single-cell", {"M = 1", "M = 1"}, "2 1\n-1 0\n0 -2\n"},
    {"large-blast",
     {"M = 5", "M = 5"},
     "5 5\n-2 -2 -2 -2 -2\n-2 -2 -2 -2 -2\n-2 -2 -2 -2 -2\n-2 -2 -2 -2 -2\n-2 -2 -2 -2 -2\n"},
    {"border",
     {"a square at the far border", "끝 가장자리의 정사각형"},
     "4 3\n0 0 0 0\n0 -1 -1 -1\n0 -1 -1 -1\n0 -1 -1 -1\n"},
    {"overlap",
     {"overlapping squares", "겹치는 정사각형"},
     "4 3\n-1 -3 -3 -2\n-4 -10 -10 -6\n-4 -10 -10 -6\n-3 -7 -7 -4\n"},
    {"square-ends",
     {"a square ends after M cells", "M칸 뒤에 끝나는 정사각형"},
     "6 3\n-1 -1 -1 0 0 0\n-1 -1 -1 0 0 0\n-1 -1 -1 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n"},
    {"lowest-height", {"the lowest height", "가장 낮은 높이"}, "1 1\n-2147483648\n"},
    {0},
};
