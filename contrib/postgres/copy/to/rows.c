/* A field's writer starts at `to`, where the output's slack fits, and returns the field's end. */
#include "writer.h"

#include "../types/write.h"

#include <access/htup.h>

INLINE struct span hand_back(struct writer *writer, struct written_column *column, bool is_binary,
                             Datum value) {
    const struct tally *tally = &writer->tally;
    count_handed_back(&column->handed_back,
                      tally->server_rows + tally->mixed_rows + tally->fast_rows + 1);
    writer->handed_back++;
    return server_bytes(&writer->output.state->functions[column->index], is_binary, value);
}

INLINE char *put_escaped(struct writer *writer, struct span value, bool forces_quotes, char *to) {
    to = with_room(&writer->output, to, field_size_max(value));
    return escape_field(writer->escaper, value, forces_quotes, to);
}

static pg_noinline char *print_indirectly(struct writer *writer, struct written_column *column,
                                          Datum value, char *to) {
    char room[WRITTEN_SIZE_MAX];
    struct span text = {NULL, 0};
    if (column->converter != column->direct) {
        text = printed(column->converter, value, room);
    }
    if (text.text == NULL) {
        text = hand_back(writer, column, false, value);
    }
    return put_escaped(writer, text, column->forces_quotes, to);
}

INLINE char *print_field(struct writer *writer, struct written_column *column, Datum value,
                         char *to) {
    if (column->direct == TO_TEXT) {
        return put_escaped(writer, stored_bytes(value), false, to);
    }
    char *end = print_value(column->direct, value, to);
    return likely(end != NULL) ? end : print_indirectly(writer, column, value, to);
}

INLINE char *send_field(struct writer *writer, struct written_column *column, Datum value,
                        char *to) {
    char *start = to + sizeof(uint32);
    struct span bytes = sent(column->converter, value, start);
    if (bytes.text != start) {
        if (unlikely(bytes.text == NULL)) {
            bytes = hand_back(writer, column, true, value);
        }
        start = with_room(&writer->output, start, bytes.size);
        memcpy(start, bytes.text, bytes.size);
    }
    put_big_endian_32((uint32)bytes.size, start - sizeof(uint32));
    return start + bytes.size;
}

/* A page is filled from its end, so a scan goes down it, which the CPU foresees badly. */
INLINE void prefetch_later_row(const TupleTableSlot *slot) {
    enum { AHEAD = 1024, LINE_SIZE = 64 };
    const HeapTupleData *tuple =
        TTS_IS_BUFFERTUPLE(slot) ? ((const HeapTupleTableSlot *)slot)->tuple : NULL;
    if (tuple != NULL) {
        for (size_t at = 0; at < tuple->t_len; at += LINE_SIZE) {
            __builtin_prefetch((const char *)tuple->t_data - AHEAD - at);
        }
    }
}

INLINE void write_row(CopyToState state, TupleTableSlot *slot, bool is_binary) {
    struct writer *writer = (struct writer *)state->routine;
    prefetch_later_row(slot);
    const Datum *values = slot->tts_values;
    const bool *nulls = slot->tts_isnull;
    const struct copy_format *format = is_binary ? NULL : &writer->escaper->format;
    struct written_column *column = writer->columns, *const end = column + writer->column_count;
    char *to = with_room(&writer->output, start_row(&writer->output, slot), 0);
    if (is_binary) {
        to = put_big_endian_16((uint16)writer->column_count, to);
    }
    do {
        if (likely(!nulls[column->index])) {
            to = (is_binary ? send_field : print_field)(writer, column, values[column->index], to);
        } else if (is_binary) {
            to = put_big_endian_32(UINT32_MAX, to);
        } else {
            copy_padded(to, format->null_marker.text, format->null_marker.size);
            to += format->null_marker.size;
        }
        if (!is_binary) {
            *to++ = format->delimiter;
        }
        to = with_room(&writer->output, to, 0);
    } while (++column != end);
    if (!is_binary) {
        to[-1] = '\n';
    }
    count_row(&writer->tally, writer->column_count, writer->handed_back);
    writer->handed_back = 0;
    end_row(&writer->output, to);
}

static void write_text_row(CopyToState state, TupleTableSlot *slot) {
    write_row(state, slot, false);
}

static void write_binary_row(CopyToState state, TupleTableSlot *slot) {
    write_row(state, slot, true);
}

static struct escaper *new_escaper(const struct CopyToStateData *state, size_t fields) {
    struct escaper *escaper = MemoryContextAlloc(state->copy_context, sizeof *escaper);
    escaper_init(escaper, format_of(&state->options, fields, state->copy_context));
    return escaper;
}

void take_over_rows(struct writer *writer) {
    const struct CopyToStateData *state = writer->output.state;
    const CopyFormatOptions *options = &state->options;
    const size_t count = (size_t)list_length(state->column_numbers);
    writer->escaper = options->binary ? NULL : new_escaper(state, count);
    const bool is_plain = !options->binary && is_never_escaped(writer->escaper, PRINTED_ALPHABET);
    writer->columns = MemoryContextAlloc(state->copy_context, count * sizeof *writer->columns);
    for (size_t field = 0; field < count; field++) {
        const int index = list_nth_int(state->column_numbers, (int)field) - 1;
        const enum converter converter = converter_for(
            options->binary ? IOFunc_send : IOFunc_output, state->functions[index].fn_oid, -1);
        const bool forces_quotes = options->csv_mode && options->force_quote_flags[index];
        const bool is_direct =
            !forces_quotes && converter != TO_BYTEA && (converter == TO_TEXT || is_plain);
        writer->columns[field] = (struct written_column){
            .converter = converter,
            .direct = is_direct ? converter : NO_CONVERTER,
            .index = index,
            .forces_quotes = forces_quotes,
            .name = TupleDescAttr(writer->row_type, index)->attname,
        };
    }
    writer->column_count = count;
    start_buffer(&writer->output,
                 WRITTEN_SIZE_MAX + (size_t)options->null_print_len + SPLIT_PADDING);
    writer->routine.CopyToOneRow = options->binary ? write_binary_row : write_text_row;
}
