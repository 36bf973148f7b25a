/*
 * The terminal device: raw mode, signals, reading, writing and restoring. The state is static,
 * because signal handlers need it.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include "input/event.h"

enum { TTY_RESTORE_MAX = 512 };

typedef enum {
    SIGNAL_NONE,
    SIGNAL_RESIZE,
    SIGNAL_SWITCH, /* to or from our console; see console.h */
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_QUIT
} Signal;

/* Checks that there is a terminal, and catches signals. It changes no mode yet. */
bool tty_open(Error *error);

/* What tty_restore is to write; at most TTY_RESTORE_MAX bytes. */
void tty_set_restore_sequence(Span sequence);

/* Waits to be in the foreground, and sets raw mode. False if told to quit meanwhile. */
bool tty_enter_raw(void);

/* Safe to call twice, after a hang-up, and from a signal handler. */
void tty_restore(void);

/* Stops the program as Ctrl-Z would, and returns once it goes on. */
void tty_stop(void);

/* If a signal asked us to quit, raises it again unhandled, so that the parent sees the cause. */
void tty_reraise_signal(void);

/* False if the terminal does not know. */
bool tty_size(int *width, int *height);

/*
 * Sleeps until there is input, a signal, room for output if that is wanted, or the deadline.
 * One of `wake` ends the sleep too by being readable; the result has a bit for each that is.
 */
int tty_wait(Millis deadline, bool for_output, WakeFds wake);

/* The most urgent of those raised, which is the last in the list above. */
Signal tty_take_signal(void);

/* Neither blocks. They return how many bytes went, and raise SIGNAL_QUIT if the link is gone. */
int tty_read(uint8_t *bytes, int size);
int tty_write(const char *bytes, int size);
bool tty_is_gone(void);

#endif
