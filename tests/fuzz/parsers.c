/* A libFuzzer target for the command's parsers: the same bytes as a list and as a model. */
#include "algorithm.h"
#include "lists/entry.h"
#include "lists/lines.h"
#include "lists/locate.h"

#include <stdlib.h>
#include <string.h>

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Whatever is accepted has a label that reads back as the same algorithm. */
static void parse_model(const char *text) {
    struct algorithm algorithm, again;
    char cause[CAUSE_MAX] = "";
    if (!algorithm_open(&algorithm, text, cause)) {
        require(cause[0] != '\0');
        return;
    }
    require(algorithm_open(&again, algorithm.label, cause));
    require(algorithm_update(&algorithm, 1, text, strlen(text)) ==
            algorithm_update(&again, 1, text, strlen(text)));
    algorithm_close(&algorithm);
    algorithm_close(&again);
}

static void parse_line(const char *line, uint32_t width, struct locator *locator) {
    struct entry entry;
    char cause[CAUSE_MAX] = "";
    if (!entry_parse(&entry, line, width, cause)) {
        require(cause[0] != '\0');
    } else if (entry.count > 0) {
        const struct target target = locate(locator, &entry);
        const enum layout layout = target.reading->layout;
        uint64_t crc;
        require(entry_digest(target.reading->digest, layout == SFV ? 32 : width, &crc) ||
                layout == TAG);
        require(target.name[0] != '\0');
        free(target.name);
        free(target.path);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static struct lines lines;
    char *text = calloc(size + 1, 1);
    memcpy(text, data, size);
    parse_model(text);

    FILE *stream = fmemopen(text, size, "rb");
    struct locator locator = locator_for(NULL);
    lines_start(&lines, stream);
    for (enum line_status status;
         (status = lines_next(&lines)) == LINE_OK || status == LINE_NOT_TEXT;) {
        parse_line(lines.text, 32, &locator);
        parse_line(lines.text, 1 + (uint32_t)size % 64, &locator);
    }
    fclose(stream);
    free(locator.folder);
    free(text);
    return 0;
}
