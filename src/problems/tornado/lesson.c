#include "problems/tornado/tornado.h"

const struct lesson tornado_lesson = {
    .title = {"Tornado", "토네이도"},
    .summary = {"how much sand a spiralling tornado blows off the grid",
                "나선으로 도는 토네이도가 격자 밖으로 날리는 모래의 양"},
    .total_name = {"Sand lost", "밖으로 나간 모래"},
    .ending = {"That was the last move: the answer is {0}.", "마지막 이동이 끝났으므로 답은 {0}입니다."},
    .rules =
        {"Each cell of an N x N grid holds some sand. A tornado sets out from the centre and spirals outwards: west 1, "
         "south 1, east 2, north 2, west 3, and so on, until it has entered (0, 0).\n"
         "Every move, the last one too, empties the cell entered and scatters its pile. Moving west from x to y, the "
         "shares are these, in percent:\n"
         "     .  .  2  .  .\n"
         "     . 10  7  1  .\n"
         "     5  a  y  x  .\n"
         "     . 10  7  1  .\n"
         "     .  .  2  .  .\n"
         "Each share is rounded down on its own, and a receives whatever remains. The pattern turns as the tornado "
         "turns. Sand that lands on a cell joins the sand already there.",
         "N x N 격자의 각 칸에 모래가 있습니다. 토네이도는 가운데 칸에서 출발해 서쪽 1칸, 남쪽 1칸, 동쪽 2칸, 북쪽 2칸, "
         "서쪽 3칸 순서로 나선을 그리다가 (0, 0)에 들어선 뒤 멈춥니다.\n"
         "한 칸 움직일 때마다 들어선 칸의 모래를 모두 흩날립니다. 마지막 이동도 마찬가지입니다. x에서 y로 서쪽으로 "
         "움직일 때의 비율(%)은 다음과 같습니다.\n"
         "     .  .  2  .  .\n"
         "     . 10  7  1  .\n"
         "     5  a  y  x  .\n"
         "     . 10  7  1  .\n"
         "     .  .  2  .  .\n"
         "각 몫은 따로따로 버림하고, 남은 모래는 모두 a로 갑니다. 표는 토네이도의 방향에 맞춰 함께 돕니다. 떨어진 "
         "모래는 그 칸에 있던 모래에 더해집니다."},
    .input = {"The first line has N. Each of the next N lines has the sand of one row.",
              "첫 줄에 N이, 다음 N줄에 각 행의 모래 양이 주어집니다."},
    .output = {"Print the amount of sand that lands outside the grid.", "격자 밖으로 나간 모래의 양을 출력합니다."},
    .step = {"A step is one move and its scatter. Its cell is the one entered, and its total is the sand lost so far.",
             "한 단계는 이동 한 번과 그 흩날림입니다. 칸은 들어선 칸, 합계는 지금까지 밖으로 나간 모래입니다."},
    .method =
        {"Follow the rules. Keep one table of shares in terms of 'ahead' and 'aside', so that it serves all four "
         "headings. There are N^2 - 1 moves of ten additions each: O(N^2) time and memory.",
         "규칙을 그대로 따라 하면 됩니다. 비율 표를 '앞'과 '옆' 기준으로 하나만 만들면 네 방향에 모두 쓸 수 있습니다. "
         "이동은 N^2 - 1번이고 매번 열 칸에 더하므로 시간과 메모리 모두 O(N^2)입니다."},
    .traps =
        {"- a is the remainder, which is usually more than 55%.\n"
         "- The last three legs are all N-1 long.\n"
         "- `int(pile * 0.07)` in double precision is safe: all five rates are exact for piles up to 200,000,000.",
         "- a는 남은 양이어서 대개 55%보다 많습니다.\n"
         "- 마지막 세 구간의 길이는 모두 N-1입니다.\n"
         "- double로 계산한 `int(pile * 0.07)`은 안전합니다. 모래가 200,000,000 이하이면 다섯 비율 모두 정확합니다."},
};
