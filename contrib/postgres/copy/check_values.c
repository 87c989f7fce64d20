/* Compares each converter with this server's own function, on values at the edges of what it takes.
 * That needs no catalog, so it also works while the server is starting. */
#include "module.h"
#include "types/write.h"

#include <utils/builtins.h>
#include <utils/datum.h>

#define LENGTH_TYPMOD(length) (VARHDRSZ + (length))
#define NUMERIC_TYPMOD(precision, scale) (VARHDRSZ + ((precision) << 16 | (scale)))

/* The values are separated by bars. Some lie just past an edge, where the converter must refuse. */
static const struct edges {
    const char *type;
    enum converter converter;
    int32 typmod;
    const char *texts;
    const char *binaries; /* in hex */
} edges[] = {
    {"boolean", TO_BOOL, -1, "t|F|True|FALSE|tr|truee|y|No|1|0|10|on|Off|of|o", "00|01|02|0000"},
    {"smallint", TO_INT2, -1, "0|-0|007|32767|-32768|32768|-32769", "8001|00"},
    {"integer", TO_INT4, -1, "99999999|100000000|2147483647|-2147483648|2147483648", "80010203|00"},
    {"bigint", TO_INT8, -1,
     "9999999999999999|10000000000000000|9223372036854775807|-9223372036854775808|"
     "9223372036854775808",
     "8001020304050607|00"},
    {"real", TO_FLOAT4, -1,
     "-0|0.1|16777217|16777217.001|1.17549435e-38|1e-45|1e-46|1.7e38|3.5e38|7.038531e-26",
     "80000000|7fc00001"},
    {"double precision", TO_FLOAT8, -1,
     "0|-0|0.1|-1.5|.5|+5.|0.30000000000000004|0.000000000000000000012|9007199254740992|"
     "9007199254740993|9007199254740993.001|9999999999999999999|1e23|1E+22|8.98e307|1.8e308|"
     "2.2250738585072014e-308|2.2250738585072011e-308|1e-400|0e999|1e|0.0001|0.00001|"
     "-12.0305|99999999999.9999|1e11|1e15",
     "8000000000000000|7ff8000000000001"},
    {"date", TO_DATE, -1,
     "0001-01-01|0069-02-03|1582-10-10|1999-12-31|2000-02-29|9999-12-31|1900-02-29|0000-01-01",
     "ffda97a7|ffda97a6|7fda970c|7fda970d|7fffffff|80000000"},
    {"time", TO_TIME, -1, "00:00|12:34:56.789|23:59:59.9999995|00:00:00.0000025|12:34.5|24:00:01",
     "000000141dd76000|000000141dd76001|ffffffffffffffff"},
    {"time(0)", TO_TIME, 0, "23:59:59.5|00:00:00.499999", "000000000007a120"},
    {"timestamp", TO_TIMESTAMP, -1,
     "0001-01-01 00:00:00|1999-12-31 23:59:59.000001|9999-12-31 23:59:59.999999|"
     "2000-01-01 00:00:00.0000005|2000-01-01T01:02|2000-01-01T00:00:00Z|2000-01-01 00:00:00-08",
     "0000000000000001|fd0f7cc1411f9fff|7fffff5bb3b2a000|7fffffffffffffff|8000000000000000"},
    {"timestamp(2)", TO_TIMESTAMP, 2,
     "1970-01-01 12:00:00.99|1970-01-01 12:00:00.995|2001-01-01 12:00:00.995",
     "0000000000001388|ffffffffffffec78"},
    {"timestamptz", TO_TIMESTAMPTZ, -1,
     "0001-01-01 00:00:00+15:59|9999-12-31 23:59:59.999999-15:59|2024-02-29 12:00:00-00:30|"
     "2024-07-01 00:00:00.5+02|2024-03-31 02:30:00|2024-11-03 01:30:00|2000-01-01 00:00:00+16|"
     "2024-02-29T12:00:00.123456789Z|2024-02-29T12:00:00-0530",
     "0002b5c7a1f3c000|fd0f7cc1411f9fff"},
    {"text", TO_TEXT, -1, "| a |a text that takes more than one step to copy", "|61|c3a9|6100|ff"},
    {"varchar(3)", TO_VARCHAR, LENGTH_TYPMOD(3), "|a |abc|abc |abcd", "616263|61626364"},
    {"char(3)", TO_BPCHAR, LENGTH_TYPMOD(3), "|a|abc|abc |abcd", "61|c3a9|61626364"},
    {"char(40)", TO_BPCHAR, LENGTH_TYPMOD(40), "| a", ""},
    {"numeric", TO_NUMERIC, -1,
     "0|-0.00|1|-9999|10000|100000000.00000000|0.0001|0.00001|-12345.67890|+007.|1.50e1|1e-5|0E3|"
     "0.000000000000000000000000000000000000000000000000000000000000001|"
     "0.0000000000000000000000000000000000000000000000000000000000000001",
     "0000000040000002|0003000140000001000000011388|0001ffff00000001157c|00010000000000002710|"
     "00000000c0000000"},
    {"numeric(5,2)", TO_NUMERIC, NUMERIC_TYPMOD(5, 2),
     "0|-0.1|7|999.99|1000|0.005|-0.004|-9.995|999.994|999.995|1e3",
     "000100000000000003e7|000100000000000003e8|0001ffff000000030032"},
    {"numeric(2,2)", TO_NUMERIC, NUMERIC_TYPMOD(2, 2), "0|0.99|0.995|1", ""},
    {"bytea", TO_BYTEA, -1, "\\x|\\x00fF|\\x0123456789abcdefAB|\\x0|\\x0g|\\X00", "|00ff"},
    {"uuid", TO_UUID, -1,
     "00112233-4455-6677-8899-aabbccddeeff|FFEEDDCC-BBAA-9988-7766-554433221100",
     "00112233445566778899aabbccddeeff|00"},
};

static Datum server_value(const struct edges *type, bool is_binary, StringInfo field) {
    FmgrInfo function;
    fmgr_info(server_functions[type->converter][is_binary ? IOFunc_receive : IOFunc_input],
              &function);
    if (!is_binary) {
        return InputFunctionCall(&function, field->data, InvalidOid, type->typmod);
    }
    const Datum value = ReceiveFunctionCall(&function, field, InvalidOid, type->typmod);
    if (field->cursor != field->len) {
        elog(ERROR, "the function left bytes unread");
    }
    return value;
}

static bool server_makes(const struct edges *type, bool is_binary, StringInfo field, Datum ours) {
    MemoryContext context = CurrentMemoryContext;
    const bool is_by_value = type->converter < TO_TEXT;
    const int size = is_by_value ? (int)sizeof(Datum) : type->converter == TO_UUID ? UUID_LEN : -1;
    volatile bool is_same = false;
    PG_TRY();
    is_same = datumIsEqual(server_value(type, is_binary, field), ours, is_by_value, size);
    PG_CATCH(); /* these functions hold nothing that an error would leave behind */
    MemoryContextSwitchTo(context);
    FlushErrorState();
    PG_END_TRY();
    return is_same;
}

static bool writes_alike(enum converter converter, bool is_binary, Datum value) {
    char room[WRITTEN_SIZE_MAX];
    const struct span ours = (is_binary ? sent : printed)(converter, value, room);
    FmgrInfo function;
    fmgr_info(server_functions[converter][is_binary ? IOFunc_send : IOFunc_output], &function);
    return ours.text == NULL || is_same_span(ours, server_bytes(&function, is_binary, value));
}

/* Returns the part of the converter that differs, or NULL. What it has read, it then writes. */
static const char *find_difference(const struct edges *type, bool is_binary, struct span value) {
    const int capacity = (int)value.size + SPLIT_PADDING;
    StringInfoData field = {
        .data = palloc0((Size)capacity), .len = (int)value.size, .maxlen = capacity};
    if (is_binary) {
        field.len = (int)hex_decode(value.text, value.size, field.data);
    } else {
        memcpy(field.data, value.text, value.size);
    }
    char *room = palloc((size_t)capacity + extra_room(type->converter, type->typmod));
    const struct span bytes = {field.data, (size_t)field.len};
    Datum ours;
    const bool is_taken = is_binary ? receive(type->converter, type->typmod, bytes, &room, &ours)
                                    : convert(type->converter, type->typmod, bytes, &room, &ours);
    if (is_taken && !server_makes(type, is_binary, &field, ours)) {
        return "converter to";
    }
    if (!is_taken || !HAS_ROW_ROUTINES) {
        return NULL;
    }
    if (!writes_alike(type->converter, false, ours)) {
        return "text writer of";
    }
    return writes_alike(type->converter, true, ours) ? NULL : "binary writer of";
}

static const char *check_type(const struct edges *type, bool is_binary) {
    for (const char *next = is_binary ? type->binaries : type->texts; next != NULL;) {
        const size_t size = strcspn(next, "|");
        const char *part = find_difference(type, is_binary, (struct span){next, size});
        if (part != NULL) {
            return psprintf("the %s %s differs from the server on %s\"%.*s\"", part, type->type,
                            is_binary ? "the bytes " : "", (int)size, next);
        }
        next = next[size] != '\0' ? next + size + 1 : NULL;
    }
    return NULL;
}

static const char *check_types(void) {
    const char *reason = NULL;
    for (size_t index = 0; index < lengthof(edges) && reason == NULL; index++) {
        reason = check_type(&edges[index], false);
        if (reason == NULL && HAS_ROW_ROUTINES) {
            reason = check_type(&edges[index], true);
        }
    }
    return reason;
}

/* A session can change to the styles that the writers take, so they are tried in those. */
const char *check_values(void) {
    const int date_style = DateStyle, float_digits = extra_float_digits, bytea_style = bytea_output;
    const char *volatile reason = NULL;
    DateStyle = USE_ISO_DATES, extra_float_digits = 1, bytea_output = BYTEA_OUTPUT_HEX;
    PG_TRY();
    reason = check_types();
    PG_FINALLY();
    DateStyle = date_style, extra_float_digits = float_digits, bytea_output = bytea_style;
    PG_END_TRY();
    return reason;
}
