/* Foresees the loads that are too small to repay attaching. The server spends some microseconds on
 * our clause, which is up to a sixth of the smallest COPY. */
#include "load.h"

#include <catalog/pg_authid.h>
#include <common/hashfn.h>
#include <miscadmin.h>
#include <utils/acl.h>

#include <sys/stat.h>

#define TINY_FILE_SIZE 2048
#define TINY_ROWS 10
#define TINY_RUN 32
#define TEXT(number) CppAsString2(number)

/* A client's load has no size until it is over, so its table's last ones stand in. A table that
 * takes another's slot starts from nothing. */
static struct run {
    uint32 table;
    int tiny_loads;
} runs[64];

static struct run *run_of(const RangeVar *name) {
    const uint32 schema = name->schemaname != NULL ? string_hash(name->schemaname, NAMEDATALEN) : 0;
    const uint32 table = hash_combine(schema, string_hash(name->relname, NAMEDATALEN));
    struct run *run = &runs[table % lengthof(runs)];
    if (run->table != table) {
        *run = (struct run){table, 0};
    }
    return run;
}

void remember_size(const CopyStmt *copy, uint64 rows) {
    if (copy->filename == NULL) {
        struct run *run = run_of(copy->relation);
        run->tiny_loads = rows < TINY_ROWS ? Min(run->tiny_loads + 1, TINY_RUN) : 0;
    }
}

void forget_sizes(void) {
    memset(runs, 0, sizeof runs);
}

/* The role is asked about only so that nobody else can make us look at a path. */
static bool is_tiny_file(const char *path) {
    struct stat file;
    return has_privs_of_role(GetUserId(), ROLE_PG_READ_SERVER_FILES) && stat(path, &file) == 0 &&
           S_ISREG(file.st_mode) && file.st_size < TINY_FILE_SIZE;
}

const char *check_size(const CopyStmt *copy) {
    if (copy->filename == NULL && run_of(copy->relation)->tiny_loads == TINY_RUN) {
        return "the last " TEXT(TINY_RUN) " loads of this table had under " TEXT(TINY_ROWS) " rows";
    }
    if (copy->filename != NULL && !copy->is_program && is_tiny_file(copy->filename)) {
        return "the file is under " TEXT(TINY_FILE_SIZE) " bytes";
    }
    return NULL;
}
