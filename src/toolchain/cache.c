#include "toolchain/cache.h"

#include "base/hash.h"
#include "os/files.h"
#include "os/system.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 512 << 20, MOST_ENTRIES = 400, LARGEST_FOLDER = 32 << 20 };

static bool name_entry(uint64_t key, const char *kind, char *path)
{
    char folder[PATH_SIZE];
    return find_cache_home(folder) && make_path(path, &(struct error){0}, "{0}/gridstep/{1}.{2}", folder, key, kind);
}

bool find_cached(uint64_t key, const char *kind, char *path)
{
    return name_entry(key, kind, path) && touch_file(path);
}

struct survey {
    uint64_t bytes, count;
    double oldest_time;
    char oldest[PATH_SIZE];
};

static bool survey_entry(void *context, const char *path)
{
    struct survey *survey = context;
    struct file_facts facts;
    if (!find_file_facts(path, &facts))
        return true;
    survey->bytes += facts.size;
    if (survey->count++ == 0 || facts.modified < survey->oldest_time) {
        survey->oldest_time = facts.modified;
        memcpy(survey->oldest, path, strlen(path) + 1);
    }
    return true;
}

static void trim(const char *folder)
{
    for (bool going = true; going;) {
        struct survey survey = {0};
        each_file(folder, NULL, survey_entry, &survey, &(struct error){0});
        going = survey.bytes > MOST_BYTES || survey.count > MOST_ENTRIES;
        if (going)
            remove_tree(survey.oldest);
        going = going && !path_exists(survey.oldest);
    }
}

bool cache_bytes(uint64_t key, const char *kind, const struct buffer *bytes)
{
    char path[PATH_SIZE];
    struct error ignored = {0};
    if (!name_entry(key, kind, path) || !make_parents(path, &ignored) || !write_whole_file(path, bytes, &ignored))
        return false;
    path[base_name(path) - path] = '\0';
    trim(path);
    return true;
}

/* For each file, its path within the folder and its size, each with a NUL, and its bytes. Then a hash of it all. */
struct pack {
    struct buffer bytes;
    size_t folder_length;
};

static bool add_to_pack(void *context, const char *path)
{
    struct pack *pack = context;
    struct buffer file = {0};
    if (is_folder(path))
        return each_file(path, NULL, add_to_pack, pack, &(struct error){0});
    bool added = read_file(path, LARGEST_FOLDER, &file, &(struct error){0});
    buffer_append(&pack->bytes, path + pack->folder_length, strlen(path + pack->folder_length) + 1);
    say(&pack->bytes, "{0}", file.length);
    buffer_add_char(&pack->bytes, '\0');
    buffer_append(&pack->bytes, buffer_text(&file), file.length);
    buffer_free(&file);
    return added && pack->bytes.length < LARGEST_FOLDER;
}

void cache_folder(uint64_t key, const char *folder)
{
    struct pack pack = {.folder_length = strlen(folder)};
    if (add_to_pack(&pack, folder)) {
        uint64_t hash = hash_bytes(pack.bytes.data, pack.bytes.length);
        buffer_append(&pack.bytes, &hash, sizeof hash);
        cache_bytes(key, "build", &pack.bytes);
    }
    buffer_free(&pack.bytes);
}

/* Takes the hash off. A power cut can leave a file that is not what was written. */
static bool is_intact(struct buffer *pack)
{
    uint64_t hash;
    if (pack->length <= sizeof hash)
        return false;
    memcpy(&hash, pack->data + pack->length - sizeof hash, sizeof hash);
    buffer_truncate(pack, pack->length - sizeof hash);
    return hash == hash_bytes(pack->data, pack->length);
}

static bool unpack(const struct buffer *pack, const char *folder)
{
    char path[PATH_SIZE], *end;
    struct error ignored = {0};
    for (const char *name = pack->data; name < pack->data + pack->length;) {
        size_t size = strtoul(name + strlen(name) + 1, &end, 10);
        if (!make_path(path, &ignored, "{0}{1}", folder, name) || !make_parents(path, &ignored) ||
            !write_scratch_file(path, end + 1, size, &ignored) || !make_runnable(path))
            return false;
        name = end + 1 + size;
    }
    return true;
}

bool restore_folder(uint64_t key, const char *folder)
{
    char path[PATH_SIZE];
    struct buffer pack = {0};
    bool restored = find_cached(key, "build", path) && read_file(path, MOST_BYTES, &pack, &(struct error){0}) &&
                    is_intact(&pack) && unpack(&pack, folder);
    buffer_free(&pack);
    return restored;
}
