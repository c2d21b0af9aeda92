#include "os/files.h"

#include "os/progress.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct text reason_for(int code)
{
    const char *english = strerror(code);
    switch (code) {
    case ENOENT: return TEXT(english, "그런 파일이나 폴더가 없습니다");
    case EACCES:
    case EPERM: return TEXT(english, "권한이 없습니다");
    case EISDIR: return TEXT(english, "파일이 아니라 폴더입니다");
    case ENOTDIR: return TEXT(english, "폴더가 아닙니다");
    case ENOSPC: return TEXT(english, "디스크에 남은 공간이 없습니다");
    case EROFS: return TEXT(english, "읽기 전용 파일 시스템입니다");
    case EFBIG: return TEXT(english, "파일이 너무 큽니다");
    default: return TEXT(english, english);
    }
}

bool fail_to_read(struct error *error, const char *path)
{
    return fail(error, GRIDSTEP_IO_ERROR, TEXT("cannot read {0}: {1}", "{0} 읽기 실패: {1}"), path, reason_for(errno));
}

bool fail_to_write(struct error *error, const char *path)
{
    return fail(error, GRIDSTEP_IO_ERROR, TEXT("cannot write {0}: {1}", "{0} 쓰기 실패: {1}"), path, reason_for(errno));
}

bool channel_open(struct channel *channel, const char *path, struct error *error)
{
    struct stat status;
    *channel = (struct channel){.descriptor = path ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO};
    if (channel->descriptor < 0)
        return fail_to_read(error, path);
    if (fstat(channel->descriptor, &status) == 0 && S_ISREG(status.st_mode))
        channel->size = (uint64_t)status.st_size;
    return true;
}

void channel_close(struct channel *channel)
{
    if (channel->descriptor > STDERR_FILENO)
        close(channel->descriptor);
}

static int64_t read_channel(void *context, char *bytes, size_t capacity)
{
    struct channel *channel = context;
    ssize_t length;
    do
        length = read(channel->descriptor, bytes, capacity);
    while (length < 0 && errno == EINTR);
    if (length < 0)
        channel->failure = errno;
    else
        progress_advance((uint64_t)length);
    return length;
}

bool write_all(int descriptor, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(descriptor, (const char *)bytes + done, length - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

static int write_channel(void *context, const char *bytes, size_t length)
{
    struct channel *channel = context;
    progress_give_way(channel->descriptor);
    if (!channel->failure && !write_all(channel->descriptor, bytes, length))
        channel->failure = errno;
    return channel->failure;
}

gridstep_source channel_source(struct channel *channel)
{
    return (gridstep_source){.read = read_channel, .context = channel};
}

gridstep_sink channel_sink(struct channel *channel)
{
    return (gridstep_sink){.write = write_channel, .context = channel};
}

bool read_file(const char *path, size_t most, struct buffer *contents, struct error *error)
{
    struct channel channel;
    char piece[1 << 14];
    if (!channel_open(&channel, path, error))
        return false;
    for (int64_t length;
         contents->length <= most && !contents->failed && (length = read_channel(&channel, piece, sizeof piece)) > 0;)
        buffer_append(contents, piece, (size_t)length);
    channel_close(&channel);
    errno = contents->length > most ? EFBIG : channel.failure;
    return errno ? fail_to_read(error, path) : !contents->failed || out_of_memory(error);
}

static bool write_and_rename(const char *temporary, const char *path, const struct buffer *contents)
{
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0)
        return false;
    bool written = write_all(descriptor, contents->data, contents->length);
    int cause = errno;
    if (close(descriptor) == 0 && written && rename(temporary, path) == 0)
        return true;
    cause = written ? errno : cause;
    unlink(temporary);
    errno = cause;
    return false;
}

bool write_whole_file(const char *path, const struct buffer *contents, struct error *error)
{
    char temporary[PATH_SIZE];
    struct stat status;
    sigset_t all, before;
    if (contents->failed)
        return out_of_memory(error);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) { /* a device or a pipe cannot be replaced */
        int descriptor = open(path, O_WRONLY | O_CLOEXEC);
        bool written =
            (descriptor >= 0 && write_all(descriptor, contents->data, contents->length)) || fail_to_write(error, path);
        channel_close(&(struct channel){.descriptor = descriptor});
        return written;
    }
    snprintf(temporary, sizeof temporary, "%.*s.gridstep-%ld.part", (int)(base_name(path) - path), path,
             (long)getpid());
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before); /* so that Ctrl-C leaves no part behind */
    bool written = write_and_rename(temporary, path, contents) || fail_to_write(error, path);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return written;
}

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool make_parents(const char *path, struct error *error)
{
    char folder[PATH_SIZE];
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (!is_folder(folder) && mkdir(folder, 0777) != 0 && errno != EEXIST)
            return fail_to_write(error, folder);
    }
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void absolute_path(const char *path, char *absolute)
{
    char here[PATH_SIZE] = "";
    bool relative = *path != '/' && getcwd(here, sizeof here);
    write_phrase(absolute, PATH_SIZE, GRIDSTEP_ENGLISH,
                 PHRASE(relative ? "{1}/{0}" : "{0}", path, strcmp(here, "/") != 0 ? here : ""));
}

void tidy_path(char *absolute)
{
    char *end = absolute;
    for (const char *part = absolute; *(part += strspn(part, "/"));) {
        size_t length = strcspn(part, "/"), dots = length <= 2 && strspn(part, ".") == length ? length : 0;
        while (dots == 2 && end > absolute && *--end != '/')
            continue;
        if (dots == 0) {
            *end++ = '/';
            end = (char *)memmove(end, part, length) + length;
        }
        part += length;
    }
    *end = '\0';
}

static bool is_program(const char *candidate, char *path)
{
    absolute_path(candidate, path);
    return access(path, X_OK) == 0 && !is_folder(path);
}

bool find_program(const char *name, char *path)
{
    if (strchr(name, '/'))
        return is_program(name, path);
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        char candidate[PATH_SIZE];
        int length = (int)strcspn(folders, ":");
        snprintf(candidate, sizeof candidate, "%.*s/%s", length, folders, name);
        if (length > 0 && is_program(candidate, path))
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *extension_of(const char *path)
{
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : "";
}

bool each_file(const char *folder, const char *extension, bool (*visit)(void *context, const char *path), void *context,
               struct error *error)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    bool going = true;
    if (count < 0)
        return fail_to_read(error, folder);
    for (int i = 0; i < count; i++) {
        char path[PATH_SIZE];
        write_into(path, GRIDSTEP_ENGLISH, "{0}/{1}", folder, entries[i]->d_name);
        if (going && strcmp(extension_of(path), extension) == 0)
            going = visit(context, path);
        free(entries[i]);
    }
    free(entries);
    return going;
}
