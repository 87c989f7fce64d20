#include "read/source.h"

bool source_open(struct source *source, const char *path, struct receiver receiver) {
    *source = (struct source){.descriptor = strcmp(path, "-") == 0 ? OS_STDIN : os_open(path),
                              .receiver = receiver};
    if (source->descriptor >= 0 && !os_status_of_open(source->descriptor, &source->status)) {
        source->status.kind = OS_OTHER;
    }
    return source->descriptor >= 0;
}

int64_t source_read(struct source *source, char *buffer, size_t size) {
    if (source->status.kind != OS_FILE) {
        catch_up(source->receiver);
    }
    return os_read(source->descriptor, buffer, size);
}

void source_close(struct source *source) {
    if (source->descriptor != OS_STDIN) {
        os_close(source->descriptor);
    }
}
