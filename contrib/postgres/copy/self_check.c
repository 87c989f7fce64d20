/* Compares each converter with this server's own input function, on values at the edges of what it
 * takes. That needs no catalog, so it also works while the server is starting. */
#include "convert.h"
#include "load.h"

#include <utils/datum.h>

#define LENGTH_TYPMOD(length) (VARHDRSZ + (length))
#define NUMERIC_TYPMOD(precision, scale) (VARHDRSZ + ((precision) << 16 | (scale)))

/* The values are separated by bars. Some lie just past an edge, where the converter must refuse. */
static const struct edges {
    const char *type;
    Oid function;
    int32 typmod;
    const char *values;
} edges[] = {
    {"boolean", F_BOOLIN, -1, "t|f|true|false"},
    {"smallint", F_INT2IN, -1, "0|-0|007|32767|-32768|32768|-32769"},
    {"integer", F_INT4IN, -1, "99999999|100000000|2147483647|-2147483648|2147483648"},
    {"bigint", F_INT8IN, -1, "9223372036854775807|-9223372036854775808|9223372036854775808"},
    {"double precision", F_FLOAT8IN, -1,
     "0|-0|0.1|-1.5|0.30000000000000004|0.0000000000000000001|9007199254740992|9007199254740993|"
     "9007199254740995|9007199254740993.001|9999999999999999999"},
    {"date", F_DATE_IN, -1,
     "0001-01-01|0069-02-03|1582-10-10|1999-12-31|2000-02-29|9999-12-31|1900-02-29|0000-01-01"},
    {"timestamp", F_TIMESTAMP_IN, -1,
     "0001-01-01 00:00:00|1999-12-31 23:59:59.000001|9999-12-31 23:59:59.999999|"
     "2000-01-01 00:00:00.0000005"},
    {"timestamp(2)", F_TIMESTAMP_IN, 2, "1970-01-01 12:00:00.99|1970-01-01 12:00:00.995"},
    {"timestamptz", F_TIMESTAMPTZ_IN, -1,
     "0001-01-01 00:00:00+15:59|9999-12-31 23:59:59.999999-15:59|2024-02-29 12:00:00-00:30|"
     "2024-07-01 00:00:00.5+02|2024-03-31 02:30:00|2024-11-03 01:30:00|2000-01-01 00:00:00+16"},
    {"text", F_TEXTIN, -1, "| a |a text that takes more than one step to copy"},
    {"varchar(3)", F_VARCHARIN, LENGTH_TYPMOD(3), "|a |abc|abc |abcd"},
    {"char(3)", F_BPCHARIN, LENGTH_TYPMOD(3), "|a|abc|abc |abcd"},
    {"char(40)", F_BPCHARIN, LENGTH_TYPMOD(40), "| a"},
    {"numeric", F_NUMERIC_IN, -1,
     "0|-0.00|1|-9999|10000|100000000.00000000|0.0001|0.00001|-12345.67890|"
     "0.000000000000000000000000000000000000000000000000000000000000001|"
     "0.0000000000000000000000000000000000000000000000000000000000000001"},
    {"numeric(5,2)", F_NUMERIC_IN, NUMERIC_TYPMOD(5, 2), "0|-0.1|7|999.99|1000|0.005"},
    {"numeric(2,2)", F_NUMERIC_IN, NUMERIC_TYPMOD(2, 2), "0|0.99|1"},
    {"uuid", F_UUID_IN, -1,
     "00112233-4455-6677-8899-aabbccddeeff|FFEEDDCC-BBAA-9988-7766-554433221100"},
};

static bool server_makes(const struct edges *type, enum converter converter, char *text,
                         Datum ours) {
    MemoryContext context = CurrentMemoryContext;
    const bool is_by_value = converter < TO_TEXT;
    const int size = is_by_value ? (int)sizeof(Datum) : converter == TO_UUID ? UUID_LEN : -1;
    volatile bool is_same = false;
    FmgrInfo function;
    fmgr_info(type->function, &function);
    PG_TRY();
    is_same = datumIsEqual(InputFunctionCall(&function, text, InvalidOid, type->typmod), ours,
                           is_by_value, size);
    PG_CATCH(); /* these functions hold nothing that an error would leave behind */
    MemoryContextSwitchTo(context);
    FlushErrorState();
    PG_END_TRY();
    return is_same;
}

/* Returns the first value on which the two differ, or NULL. */
static const char *first_difference(const struct edges *type) {
    const enum converter converter = converter_for(type->function, type->typmod);
    for (const char *next = type->values; next != NULL;) {
        const size_t size = strcspn(next, "|");
        char *text = memcpy(palloc0(size + SPLIT_PADDING), next, size);
        char *room = palloc(size + extra_room(converter, type->typmod) + SPLIT_PADDING);
        Datum ours;
        if (convert(converter, type->typmod, (struct span){text, size}, &room, &ours) &&
            !server_makes(type, converter, text, ours)) {
            return text;
        }
        next = next[size] != '\0' ? next + size + 1 : NULL;
    }
    return NULL;
}

const char *check_converters(void) {
    for (size_t index = 0; index < lengthof(edges); index++) {
        const char *value = first_difference(&edges[index]);
        if (value != NULL) {
            return psprintf("the converter to %s differs from the server on \"%s\"",
                            edges[index].type, value);
        }
    }
    return NULL;
}
