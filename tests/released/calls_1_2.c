/* A program for version 1.2, which makes each call that 1.1 lacks. It must never need a change. */
#include <hotloop/backend.h>
#include <hotloop/scan.h>
#include <stdio.h>
#include <string.h>

/* As 1.2 declared them. A header that now differs conflicts. */
// NOLINTBEGIN(readability-redundant-declaration)
const char *hotloop_backend_tuning(void);
size_t hotloop_byte_masks(const void *data, size_t size, const void *bytes, size_t count,
                          uint64_t *masks);
// NOLINTEND(readability-redundant-declaration)

#if HOTLOOP_VERSION_NUMBER < 10200
#error "this program needs version 1.2"
#endif

static int failures;
#define EXPECT(condition) (failures += !(condition) && printf("untrue: %s\n", #condition))

/* Ten rows of seven bytes, so the last one crosses into a second block of 64. */
static void use_masks(void) {
#define TWO_ROWS "a,bc,d\na,bc,d\n"
    static const char rows[] = TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS TWO_ROWS;
    uint64_t masks[5] = {0, 0, 0, 0, 7};
    EXPECT(hotloop_byte_masks(rows, 70, ",\n", 2, masks) == 2);
    EXPECT(masks[0] == 0x1224489122448912 && masks[1] == 0x4081020408102040);
    EXPECT(masks[2] == 0x09 && masks[3] == 0x20 && masks[4] == 7);
    EXPECT(hotloop_byte_masks(NULL, 0, ",", 1, masks) == 0);
}

/* 1.2 promised one line of text for the tuning, and that a backend's name selects it. */
static void use_each_backend(void) {
    for (size_t index = 0; hotloop_backend_at(index) != NULL; index++) {
        EXPECT(hotloop_backend_select(hotloop_backend_at(index)) == HOTLOOP_OK);
        EXPECT(strcmp(hotloop_backend(), hotloop_backend_at(index)) == 0);
        EXPECT(*hotloop_backend_tuning() != '\0' && strchr(hotloop_backend_tuning(), '\n') == NULL);
        use_masks();
    }
}

int main(void) {
    use_masks();
    use_each_backend();
    return failures != 0;
}
