#include "cli/io.h"

static bool run(struct invocation *call)
{
    return solve_input(call);
}

const struct command solve_command = {
    .name = "solve",
    .operands = " PROBLEM [FILE]",
    .summary = {"print the answer", "답을 출력합니다"},
    .details =
        {"Prints exactly what a judge expects, and nothing else. FILE defaults to standard input. Some problems take far larger inputs than the judge's: explain gives the limits.",
         "채점기가 기대하는 답만 그대로 출력합니다. FILE이 없으면 표준 입력을 읽습니다. 채점 범위보다 훨씬 큰 입력을 받는 문제도 있습니다. 범위는 explain에 나옵니다."},
    .examples = "solve shark input.txt\nsolve 20057 < input.txt\nsolve 아기상어 --example\n",
    .options = {[OPTION_EXAMPLE] = true},
    .takes_problem = true,
    .takes_operand = true,
    .run = run,
};
