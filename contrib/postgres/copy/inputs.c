/* The converters as input functions, for the rows that the server splits. */
#include "convert.h"
#include "load.h"

#include <commands/copyfrom_internal.h>
#include <utils/rel.h>

/* A column whose spelling is seldom ours gets its function back, since a miss costs a little. */
enum { FIRST_CREDIT = 64, CREDIT_FOR_A_HIT = 8 };

struct swapped_input {
    PGFunction original;
    enum converter converter;
    int64 credit;
};

/* The server's fields lie in one buffer, whose rest serves as their padding. */
static bool is_padded(struct span field, const StringInfoData *buffer) {
    const uintptr_t offset = (uintptr_t)field.text - (uintptr_t)buffer->data;
    return offset < (size_t)buffer->maxlen &&
           field.size + SPLIT_PADDING <= (size_t)buffer->maxlen - offset;
}

/* The functions that it replaces are all strict, so there is no NULL. */
static Datum convert_or_call_original(PG_FUNCTION_ARGS) {
    struct load *load = innermost_load;
    struct swapped_input *input = &load->inputs[fcinfo->flinfo - load->state->in_functions];
    const struct span field = {PG_GETARG_CSTRING(0), strlen(PG_GETARG_CSTRING(0))};
    const int32 typmod = PG_GETARG_INT32(2);
    if (!is_padded(field, &load->state->attribute_buf)) {
        return input->original(fcinfo);
    }
    char *room = NULL;
    if (input->converter >= TO_TEXT) {
        room = palloc(field.size + extra_room(input->converter, typmod) + SPLIT_PADDING);
    }
    Datum value;
    if (convert(input->converter, typmod, field, &room, &value)) {
        input->credit += CREDIT_FOR_A_HIT;
        load->tally.values++;
        return value;
    }
    if (--input->credit == 0) {
        fcinfo->flinfo->fn_addr = input->original;
    }
    return input->original(fcinfo);
}

/* For the others, the server's functions are about as fast once the field is a C string. */
static bool gains_as_function(enum converter converter) {
    return (converter >= TO_FLOAT8 && converter <= TO_TIMESTAMPTZ) || converter >= TO_BPCHAR;
}

void swap_inputs(struct load *load) {
    CopyFromState state = load->state;
    TupleDesc columns = RelationGetDescr(state->rel);
    load->inputs =
        MemoryContextAlloc(state->copycontext, (size_t)columns->natts * sizeof *load->inputs);
    const ListCell *cell;
    foreach(cell, state->attnumlist) {
        const int index = lfirst_int(cell) - 1;
        FmgrInfo *function = &state->in_functions[index];
        const enum converter converter =
            converter_for(function->fn_oid, TupleDescAttr(columns, index)->atttypmod);
        if (gains_as_function(converter)) {
            load->inputs[index] =
                (struct swapped_input){function->fn_addr, converter, FIRST_CREDIT};
            function->fn_addr = convert_or_call_original;
        }
    }
}
