#include "check/language.h"

#include "os/files.h"

#include <string.h>

#define NATIVE_FLAGS "-DONLINE_JUDGE -DBOJ -idirafter include $source -o $binary -lm $flags"
#define SANITIZERS "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all "

#define NATIVE(standard)                                                                                               \
    .build = "$compiler -O2 -std=" standard " " NATIVE_FLAGS, .run = "$binary",                                        \
    .sanitized_build = "$compiler -std=" standard " " NATIVE_FLAGS " " SANITIZERS, .time_factor = 1,                   \
    .memory_factor = 1, .effort = {3000, 900, 25}

#define PYTHON                                                                                                         \
    .locate = "$compiler -c print(__import__('sys').executable)", .source_name = "main.py",                            \
    .build = "$compiler -W ignore -m py_compile $source", .run = "$compiler -W ignore $flags $source",                 \
    .time_factor = 3, .extra_seconds = 2, .memory_factor = 2,                                                          \
    .step_line = "import sys; print(\"step\", row, col, total, file=sys.stderr)"

static const struct language languages[] = {
    {"c", ".c ", "cc gcc clang", .source_name = "main.c", NATIVE("gnu11"),
     .step_line = "fprintf(stderr, \"step %d %d %lld\\n\", row, col, (long long)total);", .apt_package = "gcc",
     .brew_package = "gcc", .pacman_package = "gcc"},
    {"cpp", ".cpp .cc .cxx .c++ .C ", "c++ g++ clang++", .source_name = "main.cpp", NATIVE("gnu++17"),
     .step_line = "std::clog << \"step \" << row << ' ' << col << ' ' << total << '\\n';", .apt_package = "g++",
     .brew_package = "gcc", .pacman_package = "gcc"},
    {"java", ".java ", "javac", .runtime = "java",
     .build =
         "$compiler -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 --release 11 -encoding UTF-8 -d classes $flags $source",
     .run =
         "$compiler -Xss512m $heap -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -cp $binary $class",
     .time_factor = 2, .extra_seconds = 1, .memory_factor = 2, .extra_megabytes = 16, .effort = {300, 70, 5},
     .step_line = "System.err.println(\"step \" + row + \" \" + col + \" \" + total);", .apt_package = "default-jdk",
     .brew_package = "openjdk", .pacman_package = "jdk-openjdk"},
    {"python", ".py ", "python3", PYTHON, .extra_megabytes = 32, .effort = {600, 250, 10}, .apt_package = "python3",
     .brew_package = "python3", .pacman_package = "python"},
    {"pypy", "", "pypy3", PYTHON, .extra_megabytes = 128, .effort = {400, 120, 8}, .apt_package = "pypy3",
     .brew_package = "pypy3", .pacman_package = "pypy3"},
    {"node", ".js .cjs ", "node nodejs", .source_name = "main.js", .build = "$compiler --check $source",
     .run = "$compiler --stack-size=60000 $flags $source", .time_factor = 3, .extra_seconds = 2, .memory_factor = 2,
     .effort = {400, 120, 8}, .step_line = "console.error(`step ${row} ${col} ${total}`);", .apt_package = "nodejs",
     .brew_package = "node", .pacman_package = "nodejs"},
};

const struct language any_language = {
    .name = "command",
    .time_factor = 1,
    .memory_factor = 1,
    .effort = {600, 900, 10},
    .step_line = "step ROW COL TOTAL",
};

const char *const program_environment[] = {
    "PYTHONUNBUFFERED",
    "PYTHONINSPECT",
    "PYTHONDEVMODE",
    "PYTHONDONTWRITEBYTECODE=1",
    "PYTHONUTF8=1",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "NODE_OPTIONS",
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "LANGUAGE",
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1",
    "UBSAN_OPTIONS=print_stacktrace=1",
#ifdef __APPLE__
    "LC_ALL=en_US.UTF-8",
#else
    "LC_ALL=C.UTF-8", /* Java needs UTF-8 to find a class with a Hangul name */
#endif
    NULL,
};

const struct language *find_language(const char *name, const char *path)
{
    char extension[32];
    write_into(extension, GRIDSTEP_ENGLISH, "{0} ", extension_of(path));
    for (const struct language *language = languages; language < languages + COUNT_OF(languages); language++)
        if (name ? strcmp(name, language->name) == 0 : *extension == '.' && strstr(language->extensions, extension))
            return language;
    return NULL;
}
