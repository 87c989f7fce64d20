/* hotloop.Crc: a running CRC, with the methods of hashlib's objects. */
#include "extension.h"

/* With the GIL, that is the lock. */
#ifndef Py_BEGIN_CRITICAL_SECTION
#define Py_BEGIN_CRITICAL_SECTION(object) {
#define Py_END_CRITICAL_SECTION() }
#endif

struct crc_object {
    PyObject base;
    PyObject *model_object;
    uint64_t crc;
};

static struct crc_object *as_crc(PyObject *object) {
    return (struct crc_object *)object;
}

static uint64_t crc_so_far(PyObject *self) {
    uint64_t crc;
    Py_BEGIN_CRITICAL_SECTION(self);
    crc = as_crc(self)->crc;
    Py_END_CRITICAL_SECTION();
    return crc;
}

static int digest_size(PyObject *self) {
    return (int)(width_of(model_in(as_crc(self)->model_object)) + 7) / 8;
}

PyObject *new_crc_object(PyTypeObject *type, PyObject *model_object, uint64_t crc) {
    PyObject *self = PyType_GenericAlloc(type, 0);
    if (self != NULL) {
        as_crc(self)->model_object = Py_NewRef(model_object);
        as_crc(self)->crc = crc;
    }
    return self;
}

static void destroy(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    Py_DECREF(as_crc(self)->model_object);
    PyObject_Free(self);
    Py_DECREF(type);
}

bool update_crc_object(PyObject *object, PyObject *data) {
    struct crc_object *self = as_crc(object);
    const hotloop_model *model = model_in(self->model_object);
    Py_buffer view;
    if (!read_data(data, &view)) {
        return false;
    }
    const size_t size = (size_t)view.len;
    /* Another thread may update the object while a long input is read. So that one's own CRC is
     * appended afterwards, which loses neither update, and holds no lock for long. */
    PyThreadState *thread = release_gil_for(size);
    const uint64_t own = thread != NULL ? hotloop_model_crc(model, view.buf, size) : 0;
    take_gil_back(thread);
    Py_BEGIN_CRITICAL_SECTION(object);
    self->crc = thread != NULL ? hotloop_model_combine(model, self->crc, own, size)
                               : hotloop_model_update(model, self->crc, view.buf, size);
    Py_END_CRITICAL_SECTION();
    PyBuffer_Release(&view);
    return true;
}

static PyObject *update(PyObject *self, PyObject *data) {
    return update_crc_object(self, data) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *copy(PyObject *self, PyObject *Py_UNUSED(arguments)) {
    return new_crc_object(Py_TYPE(self), as_crc(self)->model_object, crc_so_far(self));
}

static PyObject *get_value(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLongLong(crc_so_far(self));
}

static PyObject *digest(PyObject *self, PyObject *Py_UNUSED(arguments)) {
    PyObject *value = get_value(self, NULL);
    PyObject *bytes = value != NULL
                          ? PyObject_CallMethod(value, "to_bytes", "is", digest_size(self), "big")
                          : NULL;
    Py_XDECREF(value);
    return bytes;
}

static PyObject *hexdigest(PyObject *self, PyObject *Py_UNUSED(arguments)) {
    char digits[2 * sizeof(uint64_t) + 1];
    PyOS_snprintf(digits, sizeof digits, "%0*" PRIx64, 2 * digest_size(self), crc_so_far(self));
    return PyUnicode_FromString(digits);
}

static PyObject *get_name(PyObject *self, void *Py_UNUSED(closure)) {
    return name_of(as_crc(self)->model_object);
}

static PyObject *get_digest_size(PyObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromLong(digest_size(self));
}

/* A CRC has no blocks. This is the size that hmac assumes, and it warns of a small one. */
static PyObject *get_block_size(PyObject *Py_UNUSED(self), void *Py_UNUSED(closure)) {
    return PyLong_FromLong(64);
}

static PyMethodDef methods[] = {
    {"update", update, METH_O, "update($self, data, /)\n--\n\nAppend the bytes of a buffer."},
    {"digest", digest, METH_NOARGS, "digest($self, /)\n--\n\nThe CRC so far, as big-endian bytes."},
    {"hexdigest", hexdigest, METH_NOARGS, "hexdigest($self, /)\n--\n\nThe digest in hexadecimal."},
    {"copy", copy, METH_NOARGS, "copy($self, /)\n--\n\nAnother object that goes on from here."},
    {0},
};

static PyGetSetDef attributes[] = {
    {.name = "value", .get = get_value, .doc = "The CRC so far, as an integer."},
    {.name = "name", .get = get_name, .doc = "The model's name in the catalogue."},
    {.name = "digest_size", .get = get_digest_size, .doc = "The size of the digest, in bytes."},
    {.name = "block_size", .get = get_block_size, .doc = "For hashlib's users. Any size will do."},
    {0},
};

static PyType_Slot slots[] = {
    {Py_tp_doc, "A running CRC, made by hotloop.new(). It works as hashlib's objects do."},
    {Py_tp_dealloc, destroy},
    {Py_tp_methods, methods},
    {Py_tp_getset, attributes},
    {0},
};

PyType_Spec crc_spec = {
    .name = "hotloop.Crc",
    .basicsize = sizeof(struct crc_object),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .slots = slots,
};
