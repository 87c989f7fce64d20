#include "load.h"

#include <utils/memutils.h>
#include <utils/rel.h>

static bool is_new_buffer(const StringInfoData *buffer) {
    return buffer->data != NULL && buffer->len >= 0 && buffer->len < buffer->maxlen &&
           buffer->cursor == 0;
}

/* The struct is internal, and the server may not be the one whose headers we were built with. No
 * pointer is followed until the rest is as in a COPY that is open, and has read no row yet. */
static bool is_ready_state(const struct CopyFromStateData *state, MemoryContext copy_context) {
    const bool is_binary = state->opts.binary;
    return state->copycontext == copy_context && state->cur_lineno == 0 &&
           state->eol_type == EOL_UNKNOWN && state->cur_attname == NULL &&
           state->input_buf_index == 0 && state->input_buf_len == 0 &&
           state->raw_buf_index <= state->raw_buf_len && state->raw_buf_len <= RAW_BUF_SIZE &&
           (state->raw_buf_index > 0) == is_binary && is_new_buffer(&state->attribute_buf) &&
           (is_binary || (is_new_buffer(&state->line_buf) && state->raw_fields != NULL &&
                          (state->input_buf == state->raw_buf) != state->need_transcoding)) &&
           state->cur_relname == RelationGetRelationName(state->rel) &&
           (is_binary || state->max_fields == list_length(state->attnumlist)) &&
           GetMemoryChunkContext(state->in_functions) == copy_context &&
           GetMemoryChunkSpace(is_binary ? state->raw_buf : state->input_buf) > INPUT_BUF_SIZE;
}

static void report_load(void *argument) {
    const struct load *load = argument;
    report_rows(&load->tally);
    for (size_t field = 0; field < load->column_count; field++) {
        const struct column *column = &load->columns[field];
        report_column(&column->name, column->converter, column->handed_back,
                      "whose spelling the converter doesn't take, as on line");
    }
}

const char *attach_load(void *state, Size size, MemoryContext copy_context) {
    if (size != sizeof(struct CopyFromStateData) || !is_ready_state(state, copy_context)) {
        return UNEXPECTED_STATE;
    }
    struct load *load = describe_load(state);
    load->on_end = (MemoryContextCallback){.func = report_load, .arg = load};
    MemoryContextRegisterResetCallback(copy_context, &load->on_end);
    swap_inputs(load);
#if HAS_ROW_ROUTINES
    load->tally.reason = check_rows();
    if (load->tally.reason == NULL) {
        /* An extension's hook may run the COPY in a loop of its own, and keep several rows. */
        swap_row_routine(load, is_last_hook());
    }
#else
    load->tally.reason = "PostgreSQL " PG_MAJORVERSION " splits its own rows";
#endif
    return NULL;
}
