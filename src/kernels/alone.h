/* Each header that defines kernels includes this, before its own guard. The algorithms take their
 * instruction set and their parameters from the first backend in a file, so a second one would
 * compile, and run as the first under its own name. */
#ifdef HOTLOOP_FILE_HAS_KERNELS
#error "two of hotloop's backends are in one file: compile each .c file alone, not as a unity build"
#endif
#define HOTLOOP_FILE_HAS_KERNELS
