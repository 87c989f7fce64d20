/* What the files of the extension share. As in Python's own API, a function that returns NULL or
 * false has set an exception. */
#ifndef HOTLOOP_PYTHON_EXTENSION_H
#define HOTLOOP_PYTHON_EXTENSION_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <hotloop/model.h>

/* Shorter inputs keep the GIL. They take a microsecond or two, and winning it back from a busy
 * thread takes 5 ms. */
enum { RELEASE_GIL_MIN = 64 * 1024 };

struct module_state {
    PyTypeObject *crc_type;
    PyObject *recent_models; /* a dict, from a name or a tuple of parameters to a capsule */
};

/* arguments.c */
bool read_unsigned(PyObject *number, const char *name, uint32_t bits, uint64_t *value);
bool read_data(PyObject *data, Py_buffer *view);
bool read_data_and_crc(const char *function, PyObject *const *arguments, Py_ssize_t count,
                       PyObject *keywords, PyObject **data, PyObject **crc);

/* models.c. A capsule owns a model, and knows its name in the catalogue, if it was made from one.
 */
PyObject *capsule_for(struct module_state *state, PyObject *name_or_params);
const hotloop_model *model_in(PyObject *capsule);
const char *name_in(PyObject *capsule);
PyObject *catalogue_names(void);

/* crc_object.c */
extern PyType_Spec crc_spec;
PyObject *new_crc_object(PyTypeObject *type, PyObject *capsule, uint64_t crc);
bool update_crc_object(PyObject *object, PyObject *data);

static inline uint32_t width_of(const hotloop_model *model) {
    return hotloop_model_params(model)->width;
}

#endif
