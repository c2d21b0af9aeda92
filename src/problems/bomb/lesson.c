#include "problems/bomb/bomb.h"

const struct lesson bomb_lesson = {
    .title = {"Bombs", "폭탄"},
    .summary = {"where bombs fell, from the craters that they left", "파인 땅의 높이로 알아내는 폭탄의 위치와 개수"},
    .total_name = {"Bombs found", "찾은 폭탄"},
    .ending = {"That was the last centre, so the answer is complete.",
               "마지막 중심까지 구했으므로 답이 완성되었습니다."},
    .rules =
        {"An N x N field was level, at height 0. Then bombs fell on it. Each lowered by 1 every cell of the M x M square "
         "that has the bomb at its centre.\n"
         "Many bombs may have hit one cell, and every square lay wholly inside the field. From the heights, work out "
         "how many bombs hit each cell. There is only one answer.",
         "높이가 모두 0이던 N x N 땅에 폭탄이 떨어졌습니다. 폭탄 하나는 자신을 중심으로 한 M x M 정사각형의 모든 칸을 "
         "1만큼 낮춥니다.\n"
         "한 칸에 여러 개가 떨어졌을 수 있고, 정사각형은 모두 땅 안에 들어 있습니다. 높이를 보고 칸마다 폭탄이 몇 개 "
         "떨어졌는지 구하세요. 답은 하나뿐입니다."},
    .input = {"The first line has N and M. Each of the next N lines has the heights of one row.",
              "첫 줄에 N과 M이, 다음 N줄에 각 행의 높이가 주어집니다."},
    .output = {"Print N lines of N numbers: the bombs that hit each cell.",
               "칸마다 떨어진 폭탄의 수를 N개씩 N줄에 출력합니다."},
    .step =
        {"A step works out one possible centre, row by row. Its cell is that centre, and its total is the bombs found so far.",
         "한 단계에서 가능한 중심 하나를 행 순서대로 구합니다. 칸은 그 중심, 합계는 지금까지 찾은 폭탄 수입니다."},
    .method =
        {"Name each square by its top-left corner. In reading order, a square is the last that can lower its corner, so "
         "its bombs are the corner's depth less the bombs of earlier squares over it. With D for depths and B for bombs, "
         "both 0 off the grid:\n"
         "    B[r][c] = D[r][c] - D[r-1][c] - D[r][c-1] + D[r-1][c-1]\n"
         "            + B[r-M][c] + B[r][c-M] - B[r-M][c-M]\n"
         "That is seven terms a cell: O(N^2) whatever M is.",
         "각 정사각형을 그 왼쪽 위 칸의 좌표로 나타냅시다. 위에서 아래, 왼쪽에서 오른쪽 순서로 보면 그 칸을 낮출 수 있는 정사각형은 자신이 마지막이므로, "
         "폭탄 수는 그 칸의 깊이에서 앞선 정사각형들의 폭탄 수를 뺀 값입니다. 깊이를 D, 폭탄 수를 B라 하고 격자 밖을 "
         "0으로 두면 다음과 같습니다.\n"
         "    B[r][c] = D[r][c] - D[r-1][c] - D[r][c-1] + D[r-1][c-1]\n"
         "            + B[r-M][c] + B[r][c-M] - B[r-M][c-M]\n"
         "칸마다 일곱 항이므로 M과 상관없이 O(N^2)입니다."},
    .traps = {"- Adding up a whole square for each cell is O(N^2 M^2), far too slow.\n"
              "- A count can be 2^31, one more than a 32-bit int holds.\n"
              "- There are up to four million numbers each way: read and write them in bulk.",
              "- 칸마다 정사각형 전체를 더하면 O(N^2 M^2)이어서 너무 느립니다.\n"
              "- 폭탄 수는 32비트 int의 최댓값보다 1 큰 2^31까지 나옵니다.\n"
              "- 입력과 출력 모두 숫자가 최대 400만 개입니다. 빠른 입출력을 쓰세요."},
};
