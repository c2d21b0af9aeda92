#include "problems/shark/shark.h"

const struct lesson shark_lesson = {
    .title = {"Shark", "상어"},
    .summary = {"how long a growing shark hunts the nearest smaller fish",
                "가장 가까운 먹이를 쫓으며 자라는 상어가 사냥하는 시간"},
    .total_name = {"Seconds", "걸린 시간(초)"},
    .ending = {"No smaller fish can be reached now: the answer is {0}.",
               "이제 닿을 수 있는 먹이가 없으므로 답은 {0}입니다."},
    .rules =
        {"A shark of size 2 lives in an N x N sea, among fish of sizes 1 to 6 that never move. It takes one second to "
         "swim to a cell that shares a side with its own.\n"
         "- A larger fish blocks its cell. An equal fish can be crossed. A smaller fish can be eaten.\n"
         "- The shark goes for the edible fish with the shortest path. Among several, it takes the topmost, and among "
         "those the leftmost.\n"
         "- Eating takes no time and leaves water.\n"
         "- After as many meals as its size, the shark grows by 1 and counts its meals afresh. It can grow without limit.\n"
         "The hunt ends when no edible fish can be reached.",
         "N x N 바다에 크기 2인 상어와, 움직이지 않는 크기 1~6의 물고기들이 있습니다. 상어가 상하좌우로 한 칸 헤엄치는 데 "
         "1초가 걸립니다.\n"
         "- 더 큰 물고기는 길을 막고, 같은 크기는 지나갈 수만 있고, 더 작은 물고기는 먹을 수 있습니다.\n"
         "- 상어는 경로가 가장 짧은 먹이에게 갑니다. 여럿이면 가장 위쪽, 그중에서는 가장 왼쪽을 고릅니다.\n"
         "- 먹는 데는 시간이 들지 않고, 먹은 자리는 빈칸이 됩니다.\n"
         "- 자기 크기만큼의 마릿수를 먹으면 크기가 1 늘고 먹은 수를 처음부터 다시 셉니다. 크기에 상한은 없습니다.\n"
         "닿을 수 있는 먹이가 없으면 사냥이 끝납니다."},
    .input =
        {"The first line has N. Each of the next N lines has one row: 0 for water, 1 to 6 for a fish, and 9 for the "
         "shark's start, which is water.",
         "첫 줄에 N이, 다음 N줄에 각 행이 주어집니다. 0은 빈칸, 1~6은 물고기, 9는 상어의 시작 위치이며 그 칸은 빈칸입니다."},
    .output = {"Print the seconds that the hunt takes.", "사냥이 끝날 때까지 걸린 시간을 초 단위로 출력합니다."},
    .step =
        {"A step is one swim and its meal. Its cell is the fish eaten, and its total is the seconds so far.",
         "한 단계는 한 번 이동해 물고기 한 마리를 먹는 것입니다. 칸은 먹은 물고기의 위치, 합계는 지금까지 걸린 시간입니다."},
    .method =
        {"For each meal, run a breadth-first search from the shark, and take the least (distance, row, column) among the "
         "edible fish that it reaches. That is at most N^2 searches of N^2 cells: O(N^4), which is small for N = 20.\n"
         "After 20 meals the shark has size 7 and nothing blocks it, so distance is Manhattan distance. gridstep uses "
         "that to solve much larger seas.",
         "먹을 때마다 상어의 위치에서 BFS를 하고, 닿은 먹이 가운데 (거리, 행, 열)이 가장 작은 것을 고릅니다. N^2칸 탐색을 "
         "최대 N^2번 하므로 O(N^4)이고, N = 20이면 충분히 빠릅니다.\n"
         "20마리를 먹으면 크기가 7이 되어 아무것도 길을 막지 못하므로 거리는 맨해튼 거리가 됩니다. gridstep은 이를 이용해 "
         "훨씬 큰 바다도 풉니다."},
    .traps = {"- Searching up, left, right, down does not break ties rightly, although it often seems to.\n"
              "- The 9 is not a fish, and the shark can outgrow it.\n"
              "- An edible fish may be walled in for good.",
              "- 위, 왼쪽, 오른쪽, 아래 순서로 탐색하면 대개 맞는 것처럼 보이지만 우선순위가 지켜지지 않습니다.\n"
              "- 9는 물고기가 아니며, 상어는 9보다 커질 수 있습니다.\n"
              "- 먹을 수 있는 물고기가 끝까지 갇혀 있을 수도 있습니다."},
};
