#include "toolchain/warm.h"

#include "base/assets.h"
#include "os/files.h"

void prepare_server(struct program *program, struct placeholders values)
{
    const struct language *language = program->request.language;
    const struct asset *source = language->server.name ? find_asset_in("toolchain", language->server.name) : NULL;
    char path[PATH_SIZE];
    struct error ignored = {0};
    program->edition++;
    values.server = path;
    if (source && make_path(path, &ignored, "{0}/{1}", workshop_folder(program->workshop), language->server.name) &&
        write_scratch_file(path, source->data, asset_size(source), &ignored))
        expand_pattern(language->server.run, &values, &program->server_line);
}
