/* What the files of the extension share. As in Python's own API, a function that returns NULL or
 * false has set an exception. */
#ifndef HOTLOOP_PYTHON_EXTENSION_H
#define HOTLOOP_PYTHON_EXTENSION_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <hotloop/model.h>

/* Python keeps functions of every kind under one type, and tells them apart by their flags. */
#define AS_METHOD(function) ((PyCFunction)(void (*)(void))(function))

/* Each interpreter has its own. */
struct module_state {
    PyTypeObject *model_type, *crc_type;
    PyObject *recent_models; /* a dict, from a name or a tuple of parameters to a Model */
    PyObject *one_result;    /* array("Q", [0]), which Model.each repeats */
};

/* A call's arguments, as METH_FASTCALL | METH_KEYWORDS passes them. */
struct call {
    const char *function;
    PyObject *const *arguments;
    Py_ssize_t count;
    PyObject *keywords;
};

/* arguments.c */
bool read_unsigned(PyObject *number, const char *name, uint32_t bits, uint64_t *value);
bool read_data(PyObject *data, Py_buffer *view);
bool read_data_and_crc(const struct call *call, const char *data_name, PyObject **data,
                       PyObject **crc);

/* model_object.c. A Model never changes, so threads share it freely. */
struct model_object {
    PyObject base;
    PyObject *(*vectorcall)(PyObject *, PyObject *const *, size_t, PyObject *);
    hotloop_model *model;
    const char *name; /* in the catalogue, or NULL if it was made from parameters */
};
extern PyType_Spec model_spec;
/* It takes over `model`, even if it fails. */
PyObject *new_model_object(PyTypeObject *type, hotloop_model *model, const char *name);
PyObject *name_of(PyObject *model_object);
PyObject *crc_of(const hotloop_model *model, PyObject *data, PyObject *start);

/* models.c */
PyObject *model_object_for(struct module_state *state, PyObject *wanted);
PyObject *catalogue_names(void);

/* rows.c */
PyObject *crcs_of_rows(const struct module_state *state, const hotloop_model *model, uint64_t crc,
                       PyObject *rows);

/* crc_object.c */
extern PyType_Spec crc_spec;
PyObject *new_crc_object(PyTypeObject *type, PyObject *model_object, uint64_t crc);
bool update_crc_object(PyObject *object, PyObject *data);

static inline const hotloop_model *model_in(PyObject *model_object) {
    return ((struct model_object *)model_object)->model;
}

static inline uint32_t width_of(const hotloop_model *model) {
    return hotloop_model_params(model)->width;
}

/* For an argument whose default is None. */
static inline PyObject *unless_none(PyObject *argument) {
    return argument == Py_None ? NULL : argument;
}

/* The CRC to go on from: `start`, or that of no data if it is NULL. */
static inline bool read_start(const hotloop_model *model, PyObject *start, uint64_t *crc) {
    if (start != NULL) {
        return read_unsigned(start, "crc", width_of(model), crc);
    }
    *crc = hotloop_model_empty(model);
    return true;
}

/* Shorter inputs keep the GIL. They take a microsecond or two, and winning it back from a busy
 * thread takes 5 ms. */
enum { RELEASE_GIL_MIN = 64 * 1024 };

static inline PyThreadState *release_gil_for(size_t size) {
    return size >= RELEASE_GIL_MIN ? PyEval_SaveThread() : NULL;
}

static inline void take_gil_back(PyThreadState *thread) {
    if (thread != NULL) {
        PyEval_RestoreThread(thread);
    }
}

#endif
