#include "toolchain/warm.h"

#include "base/assets.h"
#include "toolchain/cache.h"
#include "toolchain/command_line.h"
#include "toolchain/keys.h"
#include "toolchain/run.h"

static bool begin_compiling(struct program *program, const char *source)
{
    const struct language *language = program->request.language;
    const struct asset *text = find_asset_in("toolchain", language->server.source);
    struct server_build *server = &program->server;
    struct buffer line = {0};
    server->key = extend_key(compiler_key(program, language->build, NULL), text->data, asset_size(text));
    if (server->key && restore_folder(server->key, server->path))
        return true;
    expand_pattern(language->build,
                   &(struct placeholders){.compiler = program->compiler, .source = source, .binary = server->path},
                   &line);
    server->is_compiling = start_spare_tool(program, &line);
    buffer_free(&line);
    return false;
}

void begin_server(struct program *program)
{
    const struct language *language = program->request.language;
    struct server_build *server = &program->server;
    char source[PATH_SIZE];
    struct error ignored = {0};
    if (!language->server.source)
        return;
    if (!language->runtime)
        server->is_ready = write_shipped(program, language->server.source, server->path, &ignored);
    else
        server->is_ready = write_shipped(program, language->server.source, source, &ignored) &&
                           in_workshop(program, "server", server->path, &ignored) && begin_compiling(program, source);
}

void finish_server(struct program *program)
{
    struct server_build *server = &program->server;
    if (!server->is_compiling)
        return;
    server->is_compiling = false;
    server->is_ready = await_spare_tool(program);
    if (server->is_ready && server->key)
        cache_folder(server->key, server->path);
}
