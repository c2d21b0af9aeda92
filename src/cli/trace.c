#include "cli/io.h"

static bool add_line(struct invocation *call, gridstep_run *steps)
{
    const char *line = gridstep_run_json(steps);
    if (!line)
        return out_of_memory(&call->error);
    say(&call->out, "{0}\n", line);
    return call->out.length < 1 << 16 || flush_output(call);
}

static bool run(struct invocation *call)
{
    struct transfer transfer;
    gridstep_run *steps;
    if (!transfer_open(call, &transfer))
        return false;
    gridstep_run_open(call->problem, &transfer.source, &steps, &transfer.options, &call->error.detail);
    bool written = transfer_close(call, &transfer) && add_line(call, steps);
    for (bool more = true; written && more; written = add_line(call, steps))
        more = gridstep_run_next(steps, NULL);
    gridstep_run_close(steps);
    return written;
}

const struct command trace_command = {
    .name = "trace",
    .operands = " PROBLEM [FILE]",
    .summary = {"print every step as JSON Lines", "모든 단계를 JSON Lines로 출력합니다"},
    .details =
        {"Streams one JSON object a line: the start, each step with its row, col, total and the problem's own facts, and the answer.",
         "한 줄에 JSON 객체 하나씩, 시작 상태와 각 단계(row, col, total과 문제별 정보), 그리고 답을 차례로 출력합니다."},
    .examples = "trace dice --example\ntrace shark input.txt > steps.jsonl\n",
    .options = {[OPTION_EXAMPLE] = true},
    .takes_problem = true,
    .takes_operand = true,
    .run = run,
};
