#include "platform/folder_list.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_without_links(const Folder *folder, Arena *arena, Str path)
{
    const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    int fd = openat(folder->root_fd, ".", flags);
    while (fd >= 0 && path.len) {
        const int parent = fd;
        fd = openat(parent, str_terminated(arena, str_cut(&path, '/')), flags);
        close(parent);
    }
    return fd;
}

FolderListing folder_list(const Folder *folder, Arena *arena, Str path)
{
    FolderListing listing = {0};
    const int fd = open_without_links(folder, arena, path);
    if (fd < 0)
        return listing;
    DIR *stream = fdopendir(fd);
    if (!stream) {
        close(fd);
        return listing;
    }
    for (const struct dirent *item = readdir(stream); item; item = readdir(stream)) {
        const Str name = str_of(item->d_name);
        struct stat status;
        if (str_is(name, ".") || str_is(name, "..") || fstatat(fd, item->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        if (S_ISREG(status.st_mode))
            PUSH(arena, &listing.files, str_copy(arena, name));
        else if (S_ISDIR(status.st_mode))
            PUSH(arena, &listing.folders, str_copy(arena, name));
    }
    closedir(stream);
    SORT(&listing.files, str_compare_items);
    SORT(&listing.folders, str_compare_items);
    return listing;
}
