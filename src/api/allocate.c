/* Models on the heap. No other file needs an allocator, so a program without one still links. */
#include "api/model_layout.h"

/* <stdlib.h> may be missing, and glibc's doesn't compile for Arm without floating point. */
void *malloc(size_t size);
void free(void *memory);

hotloop_status hotloop_model_create(const hotloop_params *params, hotloop_model **model) {
    const hotloop_status status = hotloop_check_params(params, model);
    if (status != HOTLOOP_OK) {
        return status;
    }
    void *memory = malloc(hotloop_bytes_for_model(params));
    if (memory == NULL) {
        return HOTLOOP_OUT_OF_MEMORY;
    }
    *model = hotloop_make_model(params, memory);
    (*model)->is_allocated = true;
    return HOTLOOP_OK;
}

hotloop_status hotloop_model_create_named(const char *name, hotloop_model **model) {
    size_t index = 0;
    const hotloop_status status = hotloop_catalogue_find(name, &index);
    if (status == HOTLOOP_OK) {
        return hotloop_model_create(hotloop_catalogue_params(index), model);
    }
    if (model != NULL) {
        *model = NULL;
    }
    return status;
}

void hotloop_model_destroy(hotloop_model *model) {
    if (model != NULL && model->is_allocated) {
        free(model);
    }
}
