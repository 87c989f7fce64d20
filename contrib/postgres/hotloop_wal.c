/* Puts hotloop's CRC-32C under the WAL of an unmodified server, through shared_preload_libraries.
 *
 * Recovery takes a record with a wrong CRC for the end of the log, and drops every commit after it
 * without a word. So the kernel has to match the server's own function before it replaces it.
 */
#include <postgres.h>

#include <fmgr.h>
#include <miscadmin.h>
#include <utils/guc.h>

#include <dlfcn.h>
#include <hotloop/backend.h>
#include <hotloop/crc.h>

PG_MODULE_MAGIC;

PGDLLEXPORT void _PG_init(void);

/* Every size up to the first, then sizes under 2% apart until well past the last threshold. */
enum { EVERY_SIZE_MAX = 2100, COMPARED_MAX = 2200000, OFFSETS = 64 };

static char *backend_setting;
static const char *in_use = "stock";

static const char *show_backend(void) {
    return in_use;
}

static bool agrees(hotloop_crc32c_raw_fn ours, hotloop_crc32c_raw_fn stock) {
    uint8_t *data = palloc(COMPARED_MAX + OFFSETS);
    uint32_t random = 1;
    for (size_t at = 0; at < COMPARED_MAX + OFFSETS; at++) {
        random = random * 1664525 + 1013904223;
        data[at] = (uint8_t)(random >> 24);
    }
    bool same = true;
    for (size_t size = 0; same && size <= COMPARED_MAX;
         size += size < EVERY_SIZE_MAX ? 1 : size / 64) {
        const uint8_t *odd = data + random % OFFSETS;
        const uint32_t expected = stock(random, odd, size);
        same = ours(random, odd, size) == expected &&
               ours(UINT32_MAX, data, size) == stock(UINT32_MAX, data, size);
        random = expected + 1;
        if (!same) {
            ereport(LOG, errmsg("hotloop: keeping the stock CRC: backend %s disagrees with it "
                                "on %zu bytes",
                                hotloop_backend(), size));
        }
    }
    pfree(data);
    return same;
}

static void replace_crc(void) {
    /* Looked up by name, so that the module still loads into a server that has no such pointer. */
    hotloop_crc32c_raw_fn *server_crc = dlsym(RTLD_DEFAULT, "pg_comp_crc32c");
    if (server_crc == NULL) {
        ereport(LOG, errmsg("hotloop: keeping the stock CRC: this server has no pg_comp_crc32c "
                            "pointer to replace"));
        return;
    }
    const hotloop_status status =
        hotloop_backend_select(strcmp(backend_setting, "best") == 0 ? NULL : backend_setting);
    if (status != HOTLOOP_OK) {
        ereport(LOG, errmsg("hotloop: keeping the stock CRC: hotloop.backend is \"%s\": %s",
                            backend_setting, hotloop_status_message(status)));
        return;
    }
    /* The server's first call sets the pointer, which would undo a swap made before it. */
    (*server_crc)(0, "", 0);
    const hotloop_crc32c_raw_fn kernel = hotloop_crc32c_raw_kernel();
    if (agrees(kernel, *server_crc)) {
        *server_crc = kernel;
        in_use = hotloop_backend();
        ereport(LOG, errmsg("hotloop: CRC-32C now runs on backend %s", in_use));
    }
}

void _PG_init(void) {
    if (!process_shared_preload_libraries_in_progress) {
        ereport(ERROR, errmsg("hotloop_wal must be loaded through shared_preload_libraries"));
    }
    DefineCustomStringVariable("hotloop.backend", "The hotloop backend that computes CRC-32C.",
                               "\"best\", or a name from \"hotloop backends\". SHOW gives the one "
                               "in use, or \"stock\" if the server's own code is.",
                               &backend_setting, "best", PGC_POSTMASTER, 0, NULL, NULL,
                               show_backend);
    MarkGUCPrefixReserved("hotloop");
    replace_crc();
}
