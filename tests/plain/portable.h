/* In place of an architecture's list: slice4 alone, as firmware has it. */
#define EACH_BACKEND(ROW, x) PORTABLE_BACKEND(ROW, x)
