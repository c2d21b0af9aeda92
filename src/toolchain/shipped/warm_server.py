"""Compiles a program once, and forks to run it on each case. src/os/posix/server.h has the protocol."""
from __future__ import annotations

import atexit
import builtins
import gc
import os
import sys
from types import CodeType, ModuleType

ORDERS, NEWS = 3, 4
READY, BEGAN, ENDED = range(3)
IS_CPYTHON = sys.implementation.name == "cpython"
# Importing these starts nothing, and keeps hold of no stream.
HARMLESS = set("array bisect collections copy dataclasses datetime decimal enum fractions functools heapq itertools "
               "math operator pprint queue random re string threading traceback typing".split())


def tell(kind: int, value: int = 0, microseconds: int = 0, peak: int = 0) -> None:
    os.write(NEWS, b"".join([number.to_bytes(8, "big", signed=True) for number in (kind, value, microseconds, peak)]))


def names_in(code: CodeType) -> set[str]:
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


def load(path: str) -> CodeType:
    with open(path, "rb") as source:
        code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    for name in sorted(names_in(code) & HARMLESS):
        __import__(name)
    return code


def hide_own_frames() -> None:
    """The program may recurse exactly as deep as it could alone. Before 3.12, `exec` counts as a frame too."""
    own, get_limit, set_limit = 2 + (sys.version_info < (3, 12)), sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + own)
    vars(sys).update(getrecursionlimit=lambda: get_limit() - own,
                     setrecursionlimit=lambda limit: set_limit(limit + own if 0 < limit < 1 << 30 else limit))


def become(path: str) -> None:
    main = ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins, __cached__=None, __annotations__={},
                      __loader__=type(globals()["__loader__"])("__main__", path))
    sys.modules["__main__"] = main
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(path)


def serve() -> None:
    """Returns in each child."""
    tell(READY)
    while os.read(ORDERS, 1):
        child = os.fork()
        if child == 0:
            os.setpgid(0, 0)
            tell(BEGAN, os.getpid())
            os.closerange(ORDERS, NEWS + 1)
            return
        _, status, usage = os.wait4(child, 0)
        tell(ENDED, -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status),
             int((usage.ru_utime + usage.ru_stime) * 1e6), usage.ru_maxrss)
    os._exit(0)


def run(code: CodeType) -> int:
    try:
        exec(code, vars(sys.modules["__main__"]))
        return 0
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 0xFF
        print(leaving.code, file=sys.stderr)
    except BaseException as error:
        error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error, error.__traceback__)
    return 1


def flush() -> bool:
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        return True
    except Exception:
        return False


def leave(status: int) -> None:
    """Does what a program can see of CPython's exit. Collecting its globals flushes the files that it left open."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flushed = flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    del sys.modules["__main__"]
    flush()
    gc.collect()
    flush()
    os._exit(status if flushed else 120)


server, program = sys.modules["__main__"], load(sys.argv[1])  # holding our module keeps its globals alive
if IS_CPYTHON:
    hide_own_frames()
    gc.freeze()  # a child's collections then copy none of our pages
become(sys.argv[1])
serve()
if IS_CPYTHON:
    leave(run(program))
sys.exit(run(program))  # PyPy's own exit tears nothing down
