#include "problems/dice/dice.h"

#include "base/permutation.h"

#include <string.h>

ALTERATION(tips_before_reversing, dice_rules, bounce_tip, 2)
ALTERATION(reads_top_face, dice_rules, compared_face, TOP)
ALTERATION(turns_swapped, dice_rules, turn_when_greater, -1)
ALTERATION(die_spins, dice_rules, spin_with_turn, 1)
ALTERATION(diagonal_regions, dice_rules, neighbour_count, 8)
ALTERATION(straight_rays, dice_rules, regions_bend, false)

static bool mirrored_die(void *rules, int member)
{
    uint8_t *faces = ((struct dice_rules *)rules)->first_die.faces;
    faces[SOUTH] = 2;
    faces[NORTH] = 5;
    return member == 0;
}

static bool visited_not_reset(void *rules, int counts_its_own_cell)
{
    ((struct dice_rules *)rules)->regions_score_again = false;
    ((struct dice_rules *)rules)->size_when_revisited = (uint32_t)counts_its_own_cell;
    return true;
}

static bool turns_on_equal(void *rules, int clockwise)
{
    ((struct dice_rules *)rules)->turn_when_equal = clockwise ? 1 : -1;
    return true;
}

enum { WAYS_TO_ROLL = 720 };

static bool roll_table(void *rules, int member)
{
    uint8_t *roll = ((struct dice_rules *)rules)->rolls[member % HEADING_COUNT];
    int sources[FACE_COUNT];
    permutation_of(member / HEADING_COUNT, FACE_COUNT, sources);
    for (int face = 0; face < FACE_COUNT; face++)
        roll[face] = (uint8_t)sources[face];
    return memcmp(roll, dice_true_rules.rolls[member % HEADING_COUNT], FACE_COUNT) != 0;
}

static struct text face_name(int face)
{
    return face == TOP ? TEXT("top", "위") : face == BOTTOM ? TEXT("bottom", "밑") : heading_name((enum heading)face);
}

static void name_roll(int member, struct buffer *text)
{
    struct dice_rules rules = dice_true_rules;
    enum heading heading = member % HEADING_COUNT;
    roll_table(&rules, member);
    for (enum heading other = NORTH; other < HEADING_COUNT; other++)
        if (memcmp(rules.rolls[heading], dice_true_rules.rolls[other], FACE_COUNT) == 0) {
            say(text, TEXT("Heading {0}, you use the {1} roll.", "{0}으로 구를 때 {1}으로 구르는 표를 씁니다."),
                heading_name(heading), heading_name(other));
            return;
        }
    say(text, TEXT("Heading {0}, these faces come from the wrong place:", "{0}으로 구를 때 엉뚱한 곳에서 오는 면:"),
        heading_name(heading));
    const char *comma = "";
    for (int face = 0; face < FACE_COUNT; face++)
        if (rules.rolls[heading][face] != dice_true_rules.rolls[heading][face]) {
            say(text, TEXT("{0} {1} (from {2}, not {3})", "{0} {1}({3} 대신 {2}에서)"), comma, face_name(face),
                face_name(rules.rolls[heading][face]), face_name(dice_true_rules.rolls[heading][face]));
            comma = ",";
        }
    buffer_add(text, ".");
}

const struct mistake dice_mistakes[] = {
    {"tips-before-reversing",
     {"At the edge, the die tips along the old heading.",
      "가장자리에서 방향을 뒤집기 전의 방향으로 주사위를 굴립니다."},
     {"Reverse the heading first, then move and tip with the new one.",
      "방향을 먼저 뒤집고, 새 방향으로 이동과 굴리기를 하세요."},
     .alter = tips_before_reversing},
    {"mirrored-die",
     {"The die starts with 2 to the south.", "주사위의 남쪽 면이 2인 채로 시작합니다."},
     {"It starts with 1 on top, 3 to the east and 5 to the south.", "처음에는 윗면이 1, 동쪽이 3, 남쪽이 5입니다."},
     .alter = mirrored_die},
    {"reads-top-face",
     {"The top face is compared with the cell.", "칸의 수와 윗면을 비교합니다."},
     {"A is the bottom face, which is 7 minus the top.", "A는 밑면, 곧 7에서 윗면을 뺀 값입니다."},
     .alter = reads_top_face},
    {"turns-swapped",
     {"The heading turns anticlockwise for A > B and clockwise for A < B.",
      "A > B일 때 반시계, A < B일 때 시계 방향으로 돕니다."},
     {"A > B turns clockwise: east, south, west, north. Check the order of your direction array.",
      "A > B이면 시계 방향(동, 남, 서, 북)입니다. 방향 배열의 순서를 확인하세요."},
     .alter = turns_swapped},
    {"turns-on-equal",
     {"The heading turns when A = B.", "A = B일 때도 방향을 바꿉니다."},
     {"A = B keeps the heading. Look for a >=, a <= or a bare else.",
      "A = B이면 방향은 그대로입니다. >=나 <=, 조건 없는 else를 쓰지 않았는지 확인하세요."},
     .members = 2,
     .alter = turns_on_equal},
    {"die-spins",
     {"The die spins when the heading turns.", "방향이 바뀔 때 주사위도 함께 돌립니다."},
     {"Only the heading turns. The faces change only when the die tips.",
      "바뀌는 것은 이동 방향뿐입니다. 면은 구를 때만 바뀝니다."},
     .alter = die_spins},
    {"diagonal-regions",
     {"Cells that touch at a corner are joined into one region.", "꼭짓점만 닿은 칸도 같은 영역으로 셉니다."},
     {"Neighbours share a side: fill in four directions, not eight.",
      "변이 닿아야 이웃입니다. 여덟 방향이 아니라 네 방향으로 탐색하세요."},
     .alter = diagonal_regions},
    {"straight-rays",
     {"Equal cells are counted along four straight lines.", "같은 수를 네 방향의 직선으로만 셉니다."},
     {"A region can bend. Count it with a flood fill.", "영역은 꺾일 수 있습니다. BFS나 DFS로 세세요."},
     .alter = straight_rays},
    {"visited-not-reset",
     {"The flood fill's marks are kept, so a region scores only once.",
      "방문 표시가 남아 있어서 한 영역이 한 번만 점수가 됩니다."},
     {"Clear the marks before each fill, or work out every cell's score once at the start.",
      "탐색할 때마다 방문 표시를 지우거나, 처음에 모든 칸의 점수를 구해 두세요."},
     .members = 2,
     .alter = visited_not_reset},
    {"roll-table",
     {"One direction's roll moves the faces wrongly.", "한 방향으로 구를 때 면이 잘못 바뀝니다."},
     {"The top goes to the side ahead, that side to the bottom, the bottom to the side behind, and that to the top.",
      "윗면은 앞쪽으로, 앞쪽은 밑으로, 밑면은 뒤쪽으로, 뒤쪽은 위로 갑니다."},
     .members = HEADING_COUNT * WAYS_TO_ROLL,
     .alter = roll_table,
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
