/* SQL functions that let the server's own answers be compared with hotloop's. */
#include <postgres.h>

#include <fmgr.h>
#include <port/pg_crc32c.h>
#include <storage/bufpage.h>
#include <utils/builtins.h>
#include <utils/pg_crc.h>
#if PG_VERSION_NUM >= 160000
#include <varatt.h>
#endif

#include <dlfcn.h>
#include <hotloop/backend.h>
#include <hotloop/crc.h>
#include <hotloop/scan.h>

PG_MODULE_MAGIC;

#define BYTES(value) VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value)

PG_FUNCTION_INFO_V1(select_backend);
Datum select_backend(PG_FUNCTION_ARGS) {
    PG_RETURN_INT32((int32)hotloop_backend_select(text_to_cstring(PG_GETARG_TEXT_PP(0))));
}

/* The file that holds the code now behind the server's CRC-32C. */
PG_FUNCTION_INFO_V1(crc_home);
Datum crc_home(PG_FUNCTION_ARGS) {
    void **pointer = dlsym(RTLD_DEFAULT, "pg_comp_crc32c");
    Dl_info home;
    if (pointer == NULL || !dladdr(*pointer, &home)) {
        PG_RETURN_NULL();
    }
    PG_RETURN_TEXT_P(cstring_to_text(home.dli_fname));
}

PG_FUNCTION_INFO_V1(server_legacy_crc);
Datum server_legacy_crc(PG_FUNCTION_ARGS) {
    const bytea *value = PG_GETARG_BYTEA_PP(0);
    pg_crc32 crc;
    INIT_LEGACY_CRC32(crc);
    COMP_LEGACY_CRC32(crc, VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value));
    FIN_LEGACY_CRC32(crc);
    PG_RETURN_INT64(crc);
}

PG_FUNCTION_INFO_V1(our_legacy_crc);
Datum our_legacy_crc(PG_FUNCTION_ARGS) {
    const bytea *value = PG_GETARG_BYTEA_PP(0);
    PG_RETURN_INT64(hotloop_crc32_pg_legacy(0, BYTES(value)));
}

PG_FUNCTION_INFO_V1(our_trimmed_size);
Datum our_trimmed_size(PG_FUNCTION_ARGS) {
    const BpChar *value = PG_GETARG_BPCHAR_PP(0);
    PG_RETURN_INT64((int64)hotloop_trimmed_size(BYTES(value), ' '));
}

/* The number that the next row on this page will get. */
PG_FUNCTION_INFO_V1(our_free_line_pointer);
Datum our_free_line_pointer(PG_FUNCTION_ARGS) {
    PageHeader page = (PageHeader)VARDATA(PG_GETARG_BYTEA_P(0));
    const union {
        ItemIdData fields;
        uint32_t word;
    } in_use = {.fields = {.lp_flags = 3, .lp_len = 0x7fff}};
    const size_t count = (page->pd_lower - SizeOfPageHeaderData) / sizeof(ItemIdData);
    PG_RETURN_INT64((int64)hotloop_find_masked32(page->pd_linp, count, in_use.word, 0) + 1);
}
