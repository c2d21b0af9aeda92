// Right: Node.js.
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [[n, m, k], ...map] = lines.map((line) => line.trim().split(/\s+/).map(Number));
const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const inRange = (r, c) => r >= 0 && r < n && c >= 0 && c < m;

function regionSize(row, col) {
  const region = new Set([row * m + col]);
  for (const key of region) {
    for (const [dr, dc] of DIRS) {
      const r = Math.floor(key / m) + dr;
      const c = (key % m) + dc;
      if (inRange(r, c) && map[r][c] === map[row][col]) region.add(r * m + c);
    }
  }
  return region.size;
}

const rolls = [
  ({ top, east, south }) => ({ top: 7 - east, east: top, south }),
  ({ top, east, south }) => ({ top: 7 - south, east, south: top }),
  ({ top, east, south }) => ({ top: east, east: 7 - top, south }),
  ({ top, east, south }) => ({ top: south, east, south: 7 - top }),
];

let die = { top: 1, east: 3, south: 5 };
let [r, c, dir, score] = [0, 0, 0, 0];
for (let i = 0; i < k; i++) {
  if (!inRange(r + DIRS[dir][0], c + DIRS[dir][1])) dir = (dir + 2) % 4;
  r += DIRS[dir][0];
  c += DIRS[dir][1];
  die = rolls[dir](die);
  score += map[r][c] * regionSize(r, c);
  dir = (dir + 4 + Math.sign(7 - die.top - map[r][c])) % 4;
}
console.log(String(score));
