# Right: keeps the set of states after each number of tilts, with complex numbers for cells.
n, m = map(int, input().split())
floor, where = set(), {}
for y in range(n):
    for x, ch in enumerate(input().strip()):
        if ch != '#':
            floor.add(complex(x, y))
            where[ch] = complex(x, y)
hole = where['O']


def tilt(red, blue, d):
    while True:
        if red != hole and red + d in floor and (red + d != blue or blue == hole):
            red += d
        elif blue != hole and blue + d in floor and (blue + d != red or red == hole):
            blue += d
        else:
            return red, blue


states = {(where['R'], where['B'])}
for count in range(1, 11):
    states = {tilt(r, b, d) for r, b in states for d in (1, 1j, -1, -1j)}
    states = {(r, b) for r, b in states if b != hole}
    if any(r == hole for r, _ in states):
        print(count)
        break
else:
    print(-1)
