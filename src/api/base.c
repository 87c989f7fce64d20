#include <hotloop/base.h>

const char *hotloop_version(void) {
    return HOTLOOP_VERSION_STRING;
}

const char *hotloop_status_message(hotloop_status status) {
    switch (status) {
    case HOTLOOP_OK:
        return "success";
    case HOTLOOP_UNKNOWN_BACKEND:
        return "this build has no backend of that name";
    case HOTLOOP_UNSUPPORTED_BACKEND:
        return "this CPU cannot run that backend";
    case HOTLOOP_NULL_ARGUMENT:
        return "a required argument is NULL";
    case HOTLOOP_OUT_OF_MEMORY:
        return "out of memory";
    case HOTLOOP_WIDTH_ZERO:
        return "the width is 0; it must be 1 to 64";
    case HOTLOOP_WIDTH_TOO_LARGE:
        return "the CRC is too wide; the limit is 64 bits";
    case HOTLOOP_VALUE_TOO_WIDE:
        return "poly, init or xorout has more bits than the width (poly omits its top term)";
    case HOTLOOP_EVEN_POLYNOMIAL:
        return "the polynomial is even; it needs its constant term (is it reflected?)";
    case HOTLOOP_UNKNOWN_MODEL:
        return "the catalogue has no model of that name";
    case HOTLOOP_TOO_MANY_BYTES:
        return "a byte set holds at most 5 bytes";
    case HOTLOOP_MEMORY_TOO_SMALL:
        return "the memory for a model must have HOTLOOP_MODEL_MEMORY bytes";
    }
    return "unknown status";
}
