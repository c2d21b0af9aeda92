#include "problems/dice/dice.h"

const struct lesson dice_lesson = {
    .title = {"Rolling die", "구르는 주사위"},
    .summary = {"the score of a die that rolls and turns across a map", "지도 위를 구르며 방향을 바꾸는 주사위의 점수"},
    .total_name = {"Score", "점수"},
    .ending = {"All K rolls are done: the answer is {0}.", "K번을 모두 굴렀으므로 답은 {0}입니다."},
    .rules =
        {"A die stands on cell (0, 0) of an N x M map of numbers, heading east. It has 1 on top, 3 to the east and 5 to the "
         "south, and opposite faces add up to 7. It does the following K times.\n"
         "- If the cell ahead is off the map, the heading reverses. The die then tips over onto the cell ahead.\n"
         "- It scores B x C, where B is that cell's number and C is the size of the region of Bs, joined by their sides, "
         "that the cell is in. The map never changes.\n"
         "- With A on the bottom, the heading turns clockwise if A > B and anticlockwise if A < B. The die itself does not spin.",
         "수가 적힌 N x M 지도의 (0, 0)에 주사위가 동쪽을 향해 놓여 있습니다. 윗면은 1, 동쪽 면은 3, 남쪽 면은 5이고 마주 보는 "
         "면의 합은 7입니다. 다음을 K번 되풀이합니다.\n"
         "- 앞 칸이 지도 밖이면 방향을 반대로 바꿉니다. 그런 다음 앞 칸으로 한 번 구릅니다.\n"
         "- 그 칸의 수를 B, 그 칸에서 상하좌우로 이어진 B의 칸 수를 C라 할 때 B x C점을 얻습니다. 지도는 바뀌지 않습니다.\n"
         "- 밑면을 A라 할 때 A > B이면 시계 방향으로, A < B이면 반시계 방향으로 이동 방향을 90도 돌립니다. 주사위 자체는 돌지 않습니다."},
    .input = {"The first line has N, M and K. Each of the next N lines has the M numbers of one row.",
              "첫 줄에 N, M, K가, 다음 N줄에 각 행의 수 M개가 주어집니다."},
    .output = {"Print the total score.", "얻은 점수의 합을 출력합니다."},
    .step =
        {"A step is one roll, with its score and its turn. Its cell is the one entered, and its total is the score so far.",
         "한 단계는 한 번 구르고 점수를 얻고 방향을 바꾸는 것까지입니다. 칸은 도착한 칸, 합계는 지금까지의 점수입니다."},
    .method =
        {"Label the regions once with a flood fill, so that every cell knows its score. Keep the six faces by where they "
         "point; a roll moves four of them round. That is O(NM + K).\n"
         "Cell, faces and heading are finite, so every run ends in a cycle. gridstep skips whole laps, and K hardly matters.",
         "처음에 영역을 한 번만 탐색해 모든 칸의 점수를 구해 둡니다. 여섯 면을 방향별로 저장하면 한 번 구를 때 네 면만 돌리면 "
         "됩니다. 모두 O(NM + K)입니다.\n"
         "칸, 면, 방향의 경우의 수가 유한하므로 움직임은 결국 되풀이됩니다. gridstep은 그 주기를 건너뛰어 K가 커도 바로 풉니다."},
    .traps = {"- The die tips over an edge; it does not slide, and it does not spin when the heading turns.\n"
              "- At the border, reverse first and tip afterwards.\n"
              "- A region scores every time that the die lands on it.",
              "- 주사위는 미끄러지지 않고 구르며, 방향이 바뀔 때 돌지도 않습니다.\n"
              "- 가장자리에서는 방향을 먼저 뒤집고 나서 굴립니다.\n"
              "- 같은 영역에 다시 와도 매번 점수를 얻습니다."},
};
