/* hotloop.Model: a CRC's definition, which is called as a function. */
#include "extension.h"

#include <structmember.h>

/* The stable ABI has these from 3.12, and 3.11 has the same values. */
#ifndef Py_TPFLAGS_HAVE_VECTORCALL
#define Py_TPFLAGS_HAVE_VECTORCALL (1UL << 11)
#define PY_VECTORCALL_ARGUMENTS_OFFSET ((size_t)1 << (8 * sizeof(size_t) - 1))
#endif

static struct model_object *as_model(PyObject *object) {
    return (struct model_object *)object;
}

PyObject *crc_of(const hotloop_model *model, PyObject *data, PyObject *start) {
    uint64_t crc;
    Py_buffer view;
    if (!read_start(model, start, &crc) || !read_data(data, &view)) {
        return NULL;
    }
    PyThreadState *thread = release_gil_for((size_t)view.len);
    crc = hotloop_model_update(model, crc, view.buf, (size_t)view.len);
    take_gil_back(thread);
    PyBuffer_Release(&view);
    return PyLong_FromUnsignedLongLong(crc);
}

static PyObject *vectorcall(PyObject *self, PyObject *const *arguments, size_t count_and_flag,
                            PyObject *keywords) {
    const Py_ssize_t count = (Py_ssize_t)(count_and_flag & ~PY_VECTORCALL_ARGUMENTS_OFFSET);
    PyObject *data, *start;
    return read_data_and_crc(&(struct call){"model", arguments, count, keywords}, "data", &data,
                             &start)
               ? crc_of(model_in(self), data, unless_none(start))
               : NULL;
}

/* For model.__call__. Python 3.11's stable ABI lacks PyVectorcall_Call. */
static PyObject *call(PyObject *self, PyObject *arguments, PyObject *keywords) {
    static char *keys[] = {"data", "crc", NULL};
    PyObject *data, *start = NULL;
    return PyArg_ParseTupleAndKeywords(arguments, keywords, "O|O:model", keys, &data, &start)
               ? crc_of(model_in(self), data, unless_none(start))
               : NULL;
}

static PyObject *each(PyObject *self, PyObject *const *arguments, Py_ssize_t count,
                      PyObject *keywords) {
    PyObject *rows, *start;
    uint64_t crc;
    return read_data_and_crc(&(struct call){"each", arguments, count, keywords}, "rows", &rows,
                             &start) &&
                   read_start(model_in(self), unless_none(start), &crc)
               ? crcs_of_rows(PyType_GetModuleState(Py_TYPE(self)), model_in(self), crc, rows)
               : NULL;
}

PyObject *new_model_object(PyTypeObject *type, hotloop_model *model, const char *name) {
    PyObject *self = PyType_GenericAlloc(type, 0);
    if (self == NULL) {
        hotloop_model_destroy(model);
        return NULL;
    }
    as_model(self)->vectorcall = vectorcall;
    as_model(self)->model = model;
    as_model(self)->name = name;
    return self;
}

static PyObject *create(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    const bool has_keywords = keywords != NULL && PyDict_Size(keywords) > 0;
    if (PyTuple_Size(arguments) != (has_keywords ? 0 : 1)) {
        PyErr_SetString(PyExc_TypeError,
                        "Model() takes one name, one dict of parameters, or those as keywords");
        return NULL;
    }
    return model_object_for(PyType_GetModuleState(type),
                            has_keywords ? keywords : PyTuple_GetItem(arguments, 0));
}

/* The module keeps recent models, and their type refers back to it. */
static int traverse(PyObject *self, visitproc visit, void *arg) {
    Py_VISIT(Py_TYPE(self));
    return 0;
}

static void destroy(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    PyObject_GC_UnTrack(self);
    hotloop_model_destroy(as_model(self)->model);
    PyObject_GC_Del(self);
    Py_DECREF(type);
}

/* In lower case, as hashlib's are. */
PyObject *name_of(PyObject *model_object) {
    const char *known = as_model(model_object)->name;
    if (known == NULL) {
        return PyUnicode_FromFormat("crc-%u/custom", (unsigned)width_of(model_in(model_object)));
    }
    PyObject *upper = PyUnicode_FromString(known);
    PyObject *lower = upper != NULL ? PyObject_CallMethod(upper, "lower", NULL) : NULL;
    Py_XDECREF(upper);
    return lower;
}

static PyObject *get_name(PyObject *self, void *Py_UNUSED(closure)) {
    return name_of(self);
}

static PyObject *get_width(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLong(width_of(model_in(self)));
}

/* What makes this model again: its name, or else its parameters. */
static PyObject *definition_of(PyObject *self) {
    const hotloop_params *params = hotloop_model_params(model_in(self));
    if (as_model(self)->name != NULL) {
        return PyUnicode_FromString(as_model(self)->name);
    }
    return Py_BuildValue("{sIsKsKsOsOsK}", "width", params->width, "poly", params->poly, "init",
                         params->init, "refin", params->refin ? Py_True : Py_False, "refout",
                         params->refout ? Py_True : Py_False, "xorout", params->xorout);
}

static PyObject *reduce(PyObject *self, PyObject *Py_UNUSED(arguments)) {
    return Py_BuildValue("O(N)", Py_TYPE(self), definition_of(self));
}

static PyObject *represent(PyObject *self) {
    PyObject *definition = definition_of(self);
    PyObject *text =
        definition != NULL ? PyUnicode_FromFormat("hotloop.Model(%R)", definition) : NULL;
    Py_XDECREF(definition);
    return text;
}

static PyMethodDef methods[] = {
    {"each", AS_METHOD(each), METH_FASTCALL | METH_KEYWORDS,
     "each($self, /, rows, crc=None)\n--\n\n"
     "The CRC of each row of a two-dimensional buffer, or of each buffer in a sequence.\n\n"
     "The result is an array.array of 64-bit integers, which numpy.asarray views."},
    {"__reduce__", reduce, METH_NOARGS, "__reduce__($self, /)\n--\n\nFor pickle and copy."},
    {0},
};

static PyGetSetDef attributes[] = {
    {.name = "name", .get = get_name, .doc = "The name in the catalogue."},
    {.name = "width", .get = get_width, .doc = "The width of a CRC, in bits."},
    {0},
};

static PyMemberDef members[] = {
    {"__vectorcalloffset__", T_PYSSIZET, offsetof(struct model_object, vectorcall), READONLY, NULL},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc,
     "A CRC, by a name from the catalogue, or by width, poly, init, refin, refout and xorout,\n"
     "in a dict or as keywords. A check or a residue among them is verified.\n\n"
     "model(data, crc=None) is the CRC of a buffer. Pass a result back in as crc to continue."},
    {Py_tp_new, create},
    {Py_tp_traverse, traverse},
    {Py_tp_dealloc, destroy},
    {Py_tp_call, call},
    {Py_tp_repr, represent},
    {Py_tp_methods, methods},
    {Py_tp_getset, attributes},
    {Py_tp_members, members},
    {0},
};

PyType_Spec model_spec = {
    .name = "hotloop.Model",
    .basicsize = sizeof(struct model_object),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_HAVE_GC |
             Py_TPFLAGS_HAVE_VECTORCALL,
    .slots = slots,
};
