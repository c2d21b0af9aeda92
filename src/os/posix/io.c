#include "os/posix/io.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool read_all(int descriptor, void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t got = read(descriptor, (char *)bytes + done, length - done);
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += got < 0 ? 0 : (size_t)got;
    }
    return true;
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

bool send_all(int socket, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t sent = send(socket, (const char *)bytes + done, length - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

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
