#include "problems/dice/dice.h"

#include "grid/combinations.h"

#include <string.h>

enum { WAYS_TO_ROLL = 720 };

struct roll dice_wrong_roll(int member)
{
    struct roll roll;
    permutation_of(member / HEADING_COUNT, FACE_COUNT, roll.sources);
    return roll;
}

static bool rolls_towards(struct roll roll, enum heading heading)
{
    return memcmp(roll.sources, roll_towards(heading).sources, sizeof roll.sources) == 0;
}

static bool is_wrong_roll(int member)
{
    return !rolls_towards(dice_wrong_roll(member), member % HEADING_COUNT);
}

static struct text face_name(int face)
{
    return face == TOP ? TEXT("top", "위") : face == BOTTOM ? TEXT("bottom", "밑") : heading_name((enum heading)face);
}

static void name_roll(int member, struct buffer *text)
{
    enum heading heading = member % HEADING_COUNT;
    struct roll wrong = dice_wrong_roll(member), right = roll_towards(heading);
    for (enum heading other = NORTH; other < HEADING_COUNT; other++)
        if (rolls_towards(wrong, other)) {
            say(text, TEXT("Heading {0}, you use the {1} roll.", "{0}으로 구를 때 {1}으로 구르는 표를 씁니다."),
                heading_name(heading), heading_name(other));
            return;
        }
    say(text, TEXT("Heading {0}, these faces come from the wrong place:", "{0}으로 구를 때 엉뚱한 곳에서 오는 면:"),
        heading_name(heading));
    const char *comma = "";
    for (int face = 0; face < FACE_COUNT; face++)
        if (wrong.sources[face] != right.sources[face]) {
            say(text, TEXT("{0} {1} (from {2}, not {3})", "{0} {1}({3} 대신 {2}에서)"), comma, face_name(face),
                face_name(wrong.sources[face]), face_name(right.sources[face]));
            comma = ",";
        }
    buffer_add(text, ".");
}

const struct mistake dice_mistakes[] = {
    [TIPS_BEFORE_REVERSING] = {"tips-before-reversing",
                               {"At the edge, the die tips along the old heading.",
                                "가장자리에서 방향을 뒤집기 전의 방향으로 주사위를 굴립니다."},
                               {"Reverse the heading first, then move and tip with the new one.",
                                "방향을 먼저 뒤집고, 새 방향으로 이동과 굴리기를 하세요."}},
    [MIRRORED_DIE] = {"mirrored-die",
                      {"The die starts with 2 to the south.", "주사위의 남쪽 면이 2인 채로 시작합니다."},
                      {"It starts with 1 on top, 3 to the east and 5 to the south.",
                       "처음에는 윗면이 1, 동쪽이 3, 남쪽이 5입니다."}},
    [READS_TOP_FACE] = {"reads-top-face",
                        {"The top face is compared with the cell.", "칸의 수와 윗면을 비교합니다."},
                        {"A is the bottom face, which is 7 minus the top.", "A는 밑면, 곧 7에서 윗면을 뺀 값입니다."}},
    [TURNS_SWAPPED] = {"turns-swapped",
                       {"The heading turns anticlockwise for A > B and clockwise for A < B.",
                        "A > B일 때 반시계, A < B일 때 시계 방향으로 돕니다."},
                       {"A > B turns clockwise: east, south, west, north. Check the order of your direction array.",
                        "A > B이면 시계 방향(동, 남, 서, 북)입니다. 방향 배열의 순서를 확인하세요."}},
    [TURNS_ON_EQUAL] = {"turns-on-equal",
                        {"The heading turns when A = B.", "A = B일 때도 방향을 바꿉니다."},
                        {"A = B keeps the heading. Look for a >=, a <= or a bare else.",
                         "A = B이면 방향은 그대로입니다. >=나 <=, 조건 없는 else를 쓰지 않았는지 확인하세요."},
                        .members = 2},
    [DIE_SPINS] = {"die-spins",
                   {"The die spins when the heading turns.", "방향이 바뀔 때 주사위도 함께 돌립니다."},
                   {"Only the heading turns. The faces change only when the die tips.",
                    "바뀌는 것은 이동 방향뿐입니다. 면은 구를 때만 바뀝니다."}},
    [DIAGONAL_REGIONS] = {"diagonal-regions",
                          {"Cells that touch at a corner are joined into one region.",
                           "꼭짓점만 닿은 칸도 같은 영역으로 셉니다."},
                          {"Neighbours share a side: fill in four directions, not eight.",
                           "변이 닿아야 이웃입니다. 여덟 방향이 아니라 네 방향으로 탐색하세요."}},
    [STRAIGHT_RAYS] = {"straight-rays",
                       {"Equal cells are counted along four straight lines.", "같은 수를 네 방향의 직선으로만 셉니다."},
                       {"A region can bend. Count it with a flood fill.",
                        "영역은 꺾일 수 있습니다. BFS나 DFS로 세세요."}},
    [VISITED_NOT_RESET] = {"visited-not-reset",
                           {"The flood fill's marks are kept, so a region scores only once.",
                            "방문 표시가 남아 있어서 한 영역이 한 번만 점수가 됩니다."},
                           {"Clear the marks before each fill, or work out every cell's score once at the start.",
                            "탐색할 때마다 방문 표시를 지우거나, 처음에 모든 칸의 점수를 구해 두세요."},
                           .members = 2},
    [ROLL_TABLE] =
        {"roll-table",
         {"One direction's roll moves the faces wrongly.", "한 방향으로 구를 때 면이 잘못 바뀝니다."},
         {"The top goes to the side ahead, that side to the bottom, the bottom to the side behind, and that to the top.",
          "윗면은 앞쪽으로, 앞쪽은 밑으로, 밑면은 뒤쪽으로, 뒤쪽은 위로 갑니다."},
         .members = HEADING_COUNT * WAYS_TO_ROLL,
         .has_member = is_wrong_roll,
         .name_member = name_roll},
    {0},
};

const struct probe dice_probes[] = {
    {"score", {"one cell's score", "한 칸의 점수"}, "2 2 1\n1 7\n2 4\n"},
    {"region-bends", {"a region that bends", "꺾이는 영역"}, "2 2 1\n1 7\n7 7\n"},
    {"region-corner", {"corners do not join", "대각선은 이어지지 않음"}, "2 3 1\n1 7 2\n7 4 7\n"},
    {"turn-clockwise", {"A > B turns clockwise", "A > B이면 시계 방향"}, "3 3 3\n9 2 8\n4 1 6\n7 3 5\n"},
    {"turn-anticlockwise", {"A < B turns anticlockwise", "A < B이면 반시계 방향"}, "3 3 3\n1 2 8\n4 7 6\n9 3 5\n"},
    {"region-again", {"a region scores again", "같은 영역도 다시 득점"}, "2 3 2\n9 1 8\n2 1 5\n"},
    {"turn-equal", {"A = B keeps the heading", "A = B이면 방향 그대로"}, "2 3 2\n1 3 8\n2 4 5\n"},
    {"roll-east", {"rolling east", "동쪽 굴리기"}, "2 4 3\n1 3 6 8\n2 4 5 7\n"},
    {"roll-south", {"rolling south", "남쪽 굴리기"}, "3 3 3\n9 1 8\n4 5 6\n7 3 2\n"},
    {"bounce", {"the bounce at an edge", "가장자리에서 방향 뒤집기"}, "2 2 2\n8 3\n2 4\n"},
    {"bounce-tip", {"tipping after a bounce", "방향을 뒤집은 뒤 굴리기"}, "2 2 3\n6 3\n2 4\n"},
    {"roll-west", {"rolling west", "서쪽 굴리기"}, "3 3 4\n9 2 8\n6 1 4\n7 3 5\n"},
    {"roll-north", {"rolling north", "북쪽 굴리기"}, "3 3 5\n1 2 3\n4 7 8\n9 6 5\n"},
    {0},
};
