// Preloaded, it shows a process the folder $VIRTUAL_INPUT as /dev/input, and a pipe in it as an Xbox pad.
// So Panda3D's own evdev driver and hot-plugging run where there is no /dev/uinput.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REAL(name, result, ...) ((result(*)(__VA_ARGS__))dlsym(RTLD_NEXT, #name))
#define COUNT(array) (int)(sizeof array / sizeof *array)

static const int KINDS[] = {EV_KEY, EV_ABS};
static const int BUTTONS[] = {BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_THUMBL, BTN_THUMBR};
static const int AXES[] = {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};

static const char *moved(const char *path) {
    static __thread char inside[4096];
    if (strncmp(path, "/dev/input", 10)) return path;
    snprintf(inside, sizeof inside, "%s%s", getenv("VIRTUAL_INPUT"), path + 10);
    return inside;
}

int open(const char *path, int flags, int mode) { return REAL(open, int, const char *, int, int)(moved(path), flags, mode); }
int open64(const char *path, int flags, int mode) { return REAL(open64, int, const char *, int, int)(moved(path), flags, mode); }
int access(const char *path, int mode) { return REAL(access, int, const char *, int)(moved(path), mode); }
DIR *opendir(const char *path) { return REAL(opendir, DIR *, const char *)(moved(path)); }

int inotify_add_watch(int watcher, const char *path, unsigned mask) {
    return REAL(inotify_add_watch, int, int, const char *, unsigned)(watcher, moved(path), mask);
}

static void set_bits(unsigned char *bits, const int *numbers, int count) {
    for (int i = 0; i < count; i++) bits[numbers[i] / 8] |= 1 << numbers[i] % 8;
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *answer = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E') return REAL(ioctl, int, int, unsigned long, void *)(file, request, answer);

    int number = _IOC_NR(request), axis = number - _IOC_NR(EVIOCGABS(0));
    memset(answer, 0, _IOC_SIZE(request));
    if (request == EVIOCGID) *(struct input_id *)answer = (struct input_id){BUS_USB, 0x045e, 0x028e, 1};
    if (number == _IOC_NR(EVIOCGNAME(0))) strcpy(answer, "Virtual pad");
    if (number == _IOC_NR(EVIOCGBIT(0, 0))) set_bits(answer, KINDS, COUNT(KINDS));
    if (number == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) set_bits(answer, BUTTONS, COUNT(BUTTONS));
    if (number == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) set_bits(answer, AXES, COUNT(AXES));
    if (axis >= 0 && axis < ABS_CNT) {
        struct input_absinfo *range = answer;
        int trigger = axis == ABS_Z || axis == ABS_RZ;
        range->maximum = trigger ? 255 : axis >= ABS_HAT0X ? 1 : 32767;
        range->minimum = trigger ? 0 : -range->maximum;
    }
    return _IOC_SIZE(request);
}
