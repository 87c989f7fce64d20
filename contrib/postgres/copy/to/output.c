#include "output.h"

#include "../connection.h"

#include <commands/progress.h>
#include <storage/fd.h>
#include <tcop/tcopprot.h>
#include <utils/backend_progress.h>

#include <link.h>

enum { BATCH_SIZE = 64 * 1024, FIRST_SIZE = 2048 };

/* The program is the first object, and the search ends there with 1 or -1. */
static int is_in_program(struct dl_phdr_info *object, size_t size, void *address) {
    (void)size;
    for (size_t index = 0; index < object->dlpi_phnum; index++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[index];
        if ((uintptr_t)address - object->dlpi_addr - segment->p_vaddr < segment->p_memsz) {
            return 1;
        }
    }
    return -1;
}

/* Our batches go past the connection's table of methods, so it has to be the server's own. */
static bool has_own_socket(void) {
    return MyProcPort != NULL && dl_iterate_phdr(is_in_program, (void *)PqCommMethods) > 0;
}

const char *check_destination(const struct CopyToStateData *state) {
    const bool is_known = state->destination == TO_A_FILE ||
                          (state->destination == TO_THE_CLIENT && has_own_socket());
    return is_known ? NULL : "another extension takes the rows";
}

/* This raises no error, and moves nothing: it may run in the middle of a row or of an error. */
static void send_waiting_rows(struct output *output) {
    const char *rows = output->waiting;
    if (rows == output->row || output->write_error != 0) {
        return;
    }
    const size_t size = (size_t)(output->row - rows);
    output->waiting = output->row; /* first, as a lost connection is logged from within */
    CopyToState state = output->state;
    if (state->destination == TO_A_FILE) {
        if (fwrite(rows, size, 1, state->file) != 1 || ferror(state->file)) {
            output->write_error = errno != 0 ? errno : EIO;
        }
    } else if (whereToSendOutput == DestRemote) {
        /* The old protocol's messages have no length, so this sends just the bytes it is given. */
        pq_putmessage_v2(rows[0], rows + 1, size - 1);
    }
    pgstat_progress_update_param(PROGRESS_COPY_BYTES_PROCESSED, (int64)state->bytes_written);
}

/* The server calls this for the context of each notice or error, before it sends that. More may
 * follow, and a write that fails has to fail before them, so rows go one by one for a while. */
static void before_message(void *argument) {
    struct output *output = argument;
    send_waiting_rows(output);
    output->batch_size = 0;
    output->unbatched_until = output->state->bytes_written + BATCH_SIZE;
}

/* In the server's words, which its translations also have. */
pg_noreturn static void raise_write_error(const struct output *output) {
    CopyToState state = output->state;
    const int status =
        state->is_program && output->write_error == EPIPE ? ClosePipeStream(state->file) : 0;
    if (status > 0) {
        ereport(ERROR, errcode(ERRCODE_EXTERNAL_ROUTINE_EXCEPTION),
                errmsg("program \"%s\" failed", state->file_name),
                errdetail_internal("%s", wait_result_to_str(status)));
    }
    errno = output->write_error;
    ereport(ERROR, errcode_for_file_access(),
            state->is_program ? errmsg("could not write to COPY program: %m")
                              : errmsg("could not write to COPY file: %m"));
}

void send_batch(struct output *output) {
    send_waiting_rows(output);
    if (output->write_error != 0) {
        raise_write_error(output);
    }
    output->waiting = output->row = output->buffer;
    output->batch_size = output->state->bytes_written < output->unbatched_until ? 0 : BATCH_SIZE;
}

/* The server has no room for the row, and says so in its own words. */
void refuse_long_row(struct output *output) {
    send_batch(output);
    pfree(output->buffer);
    MemoryContextReset(output->state->row_context);
    output->server->CopyToOneRow(output->state, output->slot);
    elog(ERROR, "hotloop_copy can't write a row of 1 GB or more");
}

/* The buffer starts small, as room for a whole batch would slow a short COPY. */
char *grow_buffer(struct output *output, const char *end, size_t size) {
    row_size(output, end);
    const ptrdiff_t waiting = output->waiting - output->buffer, row = output->row - output->buffer;
    const size_t used = (size_t)(end - output->buffer);
    const size_t limit = used + size + Min(used + size, BATCH_SIZE);
    char *buffer = repalloc_extended(output->buffer, limit + output->slack, MCXT_ALLOC_HUGE);
    output->buffer = buffer;
    output->waiting = buffer + waiting;
    output->row = buffer + row;
    output->limit = buffer + limit;
    return buffer + used;
}

void start_buffer(struct output *output, size_t slack) {
    char *buffer = MemoryContextAlloc(output->state->copy_context, FIRST_SIZE + slack);
    output->buffer = output->waiting = output->row = buffer;
    output->limit = buffer + FIRST_SIZE;
    output->slack = slack;
    output->head_size = output->state->destination == TO_THE_CLIENT ? 1 + sizeof(uint32) : 0;
}

void start_output(struct output *output) {
    output->batch_size = BATCH_SIZE;
    output->on_message = (ErrorContextCallback){error_context_stack, before_message, output};
    error_context_stack = &output->on_message;
}

void end_output(struct output *output) {
    send_batch(output);
    error_context_stack = output->on_message.previous;
}
