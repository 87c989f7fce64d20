/* Makes models from names and parameters. That takes tens of microseconds, so recent ones are kept.
 */
#include "extension.h"

/* Room for the whole catalogue, in at most 8 MiB. */
enum { RECENT_MODELS_MAX = 256 };

static PyObject *refuse(PyObject *name_or_params, hotloop_status status) {
    if (status == HOTLOOP_OUT_OF_MEMORY) {
        return PyErr_NoMemory();
    }
    return PyErr_Format(PyExc_ValueError, "%.200R: %s", name_or_params,
                        hotloop_status_message(status));
}

static PyObject *make(struct module_state *state, PyObject *asked_for, const hotloop_params *params,
                      const char *name) {
    hotloop_model *model;
    const hotloop_status status = hotloop_model_create(params, &model);
    return status == HOTLOOP_OK ? new_model_object(state->model_type, model, name)
                                : refuse(asked_for, status);
}

/* NULL if there is none, with or without an exception. A borrowed reference wouldn't do, as without
 * the GIL another thread may clear the dict at any time. */
static PyObject *recall(struct module_state *state, PyObject *key) {
    PyObject *object = PyObject_GetItem(state->recent_models, key);
    if (object == NULL && PyErr_ExceptionMatches(PyExc_KeyError)) {
        PyErr_Clear();
    }
    return object;
}

/* Returns the Model that it is given, which may be NULL. */
static PyObject *remember(struct module_state *state, PyObject *key, PyObject *object) {
    if (PyDict_Size(state->recent_models) >= RECENT_MODELS_MAX) {
        PyDict_Clear(state->recent_models);
    }
    if (object != NULL && PyDict_SetItem(state->recent_models, key, object) < 0) {
        Py_CLEAR(object);
    }
    return object;
}

static PyObject *object_for_name(struct module_state *state, PyObject *name) {
    PyObject *object = recall(state, name);
    const char *text;
    if (object != NULL || PyErr_Occurred() || !PyArg_Parse(name, "s", &text)) {
        return object;
    }
    size_t index;
    const hotloop_status status = hotloop_catalogue_find(text, &index);
    if (status != HOTLOOP_OK) {
        return refuse(name, status);
    }
    object = make(state, name, hotloop_catalogue_params(index), hotloop_catalogue_name(index));
    return remember(state, name, object);
}

/* All six are required: libraries differ in their defaults, and a guess would give a wrong CRC. */
static bool read_params(PyObject *dict, hotloop_params *params, PyObject **check,
                        PyObject **residue) {
    static char *keys[] = {"width",  "poly",  "init",    "refin", "refout",
                           "xorout", "check", "residue", NULL};
    PyObject *width, *poly, *init, *refin, *refout, *xorout, *none = PyTuple_New(0);
    uint64_t bits = 0;
    const bool is_read =
        none != NULL &&
        PyArg_ParseTupleAndKeywords(none, dict, "OOOOOO|OO:model", keys, &width, &poly, &init,
                                    &refin, &refout, &xorout, check, residue) &&
        read_unsigned(width, "width", 32, &bits) &&
        read_unsigned(poly, "poly", 64, &params->poly) &&
        read_unsigned(init, "init", 64, &params->init) &&
        read_unsigned(xorout, "xorout", 64, &params->xorout);
    Py_XDECREF(none);
    if (!is_read) {
        return false;
    }
    if (!PyBool_Check(refin) || !PyBool_Check(refout)) {
        PyErr_Format(PyExc_TypeError, "%s must be True or False",
                     PyBool_Check(refin) ? "refout" : "refin");
        return false;
    }
    params->width = (uint32_t)bits;
    params->refin = refin == Py_True;
    params->refout = refout == Py_True;
    return true;
}

static uint64_t check_of(const hotloop_model *model) {
    return hotloop_model_crc(model, "123456789", 9);
}

/* `given` is NULL if the parameters lack that name. */
static bool verify(const char *name, PyObject *given, uint64_t (*compute)(const hotloop_model *),
                   PyObject *object) {
    uint64_t claimed;
    if (given == NULL || !read_unsigned(given, name, 64, &claimed)) {
        return given == NULL;
    }
    const uint64_t actual = compute(model_in(object));
    if (claimed != actual) {
        char message[96];
        PyOS_snprintf(message, sizeof message,
                      "these parameters give %s=0x%" PRIx64 ", not 0x%" PRIx64, name, actual,
                      claimed);
        PyErr_SetString(PyExc_ValueError, message);
    }
    return claimed == actual;
}

static PyObject *object_for_params(struct module_state *state, PyObject *dict) {
    hotloop_params params;
    PyObject *check = NULL, *residue = NULL;
    if (!read_params(dict, &params, &check, &residue)) {
        return NULL;
    }
    PyObject *key = Py_BuildValue("IKKiiK", params.width, params.poly, params.init, params.refin,
                                  params.refout, params.xorout);
    PyObject *object = key != NULL ? recall(state, key) : NULL;
    if (object == NULL && !PyErr_Occurred()) {
        object = remember(state, key, make(state, dict, &params, NULL));
    }
    Py_XDECREF(key);
    if (object != NULL && !(verify("check", check, check_of, object) &&
                            verify("residue", residue, hotloop_model_residue, object))) {
        Py_CLEAR(object);
    }
    return object;
}

PyObject *model_object_for(struct module_state *state, PyObject *wanted) {
    if (Py_TYPE(wanted) == state->model_type) {
        return Py_NewRef(wanted);
    }
    if (PyUnicode_Check(wanted)) {
        return object_for_name(state, wanted);
    }
    if (!PyDict_Check(wanted)) {
        return PyErr_Format(PyExc_TypeError,
                            "model must be a Model, a name or a dict of parameters, not %R",
                            Py_TYPE(wanted));
    }
    /* The values are borrowed, and an __index__ method could change the caller's dict. */
    PyObject *dict = PyDict_Copy(wanted);
    PyObject *object = dict != NULL ? object_for_params(state, dict) : NULL;
    Py_XDECREF(dict);
    return object;
}

PyObject *catalogue_names(void) {
    size_t count = 0;
    while (hotloop_catalogue_name(count) != NULL) {
        count++;
    }
    PyObject *names = PyTuple_New((Py_ssize_t)count);
    for (size_t index = 0; names != NULL && index < count; index++) {
        PyObject *name = PyUnicode_FromString(hotloop_catalogue_name(index));
        if (name == NULL || PyTuple_SetItem(names, (Py_ssize_t)index, name) < 0) {
            Py_CLEAR(names);
        }
    }
    return names;
}
