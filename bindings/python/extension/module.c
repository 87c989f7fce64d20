/* The module hotloop._hotloop, and its functions. */
#include "extension.h"

#include <hotloop/backend.h>

static PyObject *compute(const hotloop_model *model, const struct call *call) {
    PyObject *data, *start;
    return read_data_and_crc(call, "data", &data, &start) ? crc_of(model, data, start) : NULL;
}

#define DEFINE_CRC(name, model)                                                                    \
    static PyObject *name(PyObject *Py_UNUSED(module), PyObject *const *arguments,                 \
                          Py_ssize_t count, PyObject *keywords) {                                  \
        return compute(model, &(struct call){#name, arguments, count, keywords});                  \
    }
DEFINE_CRC(crc32c, hotloop_model_crc32c())
DEFINE_CRC(crc32, hotloop_model_crc32())
DEFINE_CRC(crc64nvme, hotloop_model_crc64_nvme())
DEFINE_CRC(crc64xz, hotloop_model_crc64_xz())

static PyObject *new_crc(PyObject *module, PyObject *arguments, PyObject *keywords) {
    static char *keys[] = {"model", "data", "crc", NULL};
    struct module_state *state = PyModule_GetState(module);
    PyObject *wanted, *data = NULL, *start = NULL, *object = NULL;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O|O$O:new", keys, &wanted, &data,
                                     &start)) {
        return NULL;
    }
    PyObject *model_object = model_object_for(state, wanted);
    if (model_object == NULL) {
        return NULL;
    }
    uint64_t crc;
    if (read_start(model_in(model_object), unless_none(start), &crc)) {
        object = new_crc_object(state->crc_type, model_object, crc);
    }
    Py_DECREF(model_object);
    if (object != NULL && data != NULL && !update_crc_object(object, data)) {
        Py_CLEAR(object);
    }
    return object;
}

static PyObject *combine(PyObject *module, PyObject *arguments, PyObject *keywords) {
    static char *keys[] = {"model", "a", "b", "size_b", NULL};
    PyObject *wanted, *first, *second, *size, *both = NULL;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "OOOO:combine", keys, &wanted, &first,
                                     &second, &size)) {
        return NULL;
    }
    PyObject *model_object = model_object_for(PyModule_GetState(module), wanted);
    if (model_object == NULL) {
        return NULL;
    }
    const hotloop_model *model = model_in(model_object);
    uint64_t a, b, size_b;
    if (read_unsigned(first, "a", width_of(model), &a) &&
        read_unsigned(second, "b", width_of(model), &b) &&
        read_unsigned(size, "size_b", 64, &size_b)) {
        both = PyLong_FromUnsignedLongLong(hotloop_model_combine(model, a, b, size_b));
    }
    Py_DECREF(model_object);
    return both;
}

static PyObject *backend(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(arguments)) {
    return PyUnicode_FromString(hotloop_backend());
}

/* clang-format off */
#define CRC_METHOD(name, title) \
    {#name, AS_METHOD(name), METH_FASTCALL | METH_KEYWORDS, \
     #name "($module, /, data, crc=0)\n--\n\n" \
     "The " title " of a buffer. Pass a result back in as crc to continue."}
/* clang-format on */

static PyMethodDef functions[] = {
    CRC_METHOD(crc32c, "CRC-32C"),
    CRC_METHOD(crc32, "CRC-32"),
    CRC_METHOD(crc64nvme, "CRC-64/NVME"),
    CRC_METHOD(crc64xz, "CRC-64/XZ"),
    {"new", AS_METHOD(new_crc), METH_VARARGS | METH_KEYWORDS,
     "new($module, /, model, data=b'', *, crc=None)\n--\n\n"
     "A running CRC, which starts with data, or goes on from an earlier crc.\n\n"
     "model is a Model, or the name or the dict that makes one."},
    {"combine", AS_METHOD(combine), METH_VARARGS | METH_KEYWORDS,
     "combine($module, /, model, a, b, size_b)\n--\n\n"
     "The CRC of message A followed by message B, from their CRCs and B's size in bytes."},
    {"backend", backend, METH_NOARGS,
     "backend($module, /)\n--\n\nThe name of the code that was picked for this CPU."},
    {0},
};

static PyObject *new_one_result(void) {
    PyObject *arrays = PyImport_ImportModule("array");
    PyObject *array = arrays != NULL ? PyObject_CallMethod(arrays, "array", "s[i]", "Q", 0) : NULL;
    Py_XDECREF(arrays);
    return array;
}

static bool add_type(PyObject *module, PyType_Spec *spec, PyTypeObject **type) {
    *type = (PyTypeObject *)PyType_FromModuleAndSpec(module, spec, NULL);
    return *type != NULL && PyModule_AddType(module, *type) == 0;
}

static int fill(PyObject *module) {
    struct module_state *state = PyModule_GetState(module);
    PyObject *names = NULL;
    const bool is_filled =
        (state->recent_models = PyDict_New()) != NULL &&
        (state->one_result = new_one_result()) != NULL &&
        add_type(module, &model_spec, &state->model_type) &&
        add_type(module, &crc_spec, &state->crc_type) && (names = catalogue_names()) != NULL &&
        PyModule_AddObjectRef(module, "models", names) == 0 &&
        PyModule_AddStringConstant(module, "__version__", hotloop_version()) == 0;
    Py_XDECREF(names);
    return is_filled ? 0 : -1;
}

static int traverse(PyObject *module, visitproc visit, void *arg) {
    struct module_state *state = PyModule_GetState(module);
    Py_VISIT(state->model_type);
    Py_VISIT(state->crc_type);
    Py_VISIT(state->recent_models);
    Py_VISIT(state->one_result);
    return 0;
}

/* The types and the dict break their own cycles, so the collector needs no m_clear. */
static void release(void *module) {
    struct module_state *state = PyModule_GetState(module);
    Py_CLEAR(state->model_type);
    Py_CLEAR(state->crc_type);
    Py_CLEAR(state->recent_models);
    Py_CLEAR(state->one_result);
}

/* The stable ABI has these from 3.12. */
#ifndef Py_mod_multiple_interpreters
#define Py_mod_multiple_interpreters 3
#endif
#ifndef Py_MOD_PER_INTERPRETER_GIL_SUPPORTED
#define Py_MOD_PER_INTERPRETER_GIL_SUPPORTED ((void *)2)
#endif

static PyModuleDef_Slot slots[] = {
    {Py_mod_multiple_interpreters, Py_MOD_PER_INTERPRETER_GIL_SUPPORTED},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {Py_mod_exec, fill},
    {0},
};

#define DEFINITION(first_slot)                                                                     \
    {                                                                                              \
        .m_base = PyModuleDef_HEAD_INIT, .m_name = "hotloop._hotloop",                             \
        .m_size = sizeof(struct module_state), .m_methods = functions,                             \
        .m_slots = slots + (first_slot), .m_traverse = traverse, .m_free = release                 \
    }

/* Python 3.11 refuses the first slot, which it doesn't know. */
PyMODINIT_FUNC PyInit__hotloop(void) {
    static PyModuleDef definition = DEFINITION(0), definition_for_3_11 = DEFINITION(1);
    return PyModuleDef_Init(Py_Version >= 0x030c0000 ? &definition : &definition_for_3_11);
}
