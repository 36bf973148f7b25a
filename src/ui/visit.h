/* What the app knows of an arcade guest's connection. It outlasts the app. */
#ifndef UI_VISIT_H
#define UI_VISIT_H

#include "store/arcade/arcade.h"

/* What is left to do or say once the app has closed. */
typedef enum { VISIT_PLAIN, VISIT_TIMED_OUT, VISIT_TYPED_CODE, VISIT_DELETES_DATA } VisitOutcome;

typedef struct {
    Arcade arcade;
    Millis name_deadline; /* for a new guest, however many keys they press */
    Millis name_read_at;
    VisitOutcome outcome;
} Visit;

/*
 * Whoever renames a guest wakes their windows, which then refresh the others' presence. This reads
 * the name once after each refresh, and returns true if it has changed.
 */
bool visit_reload_name(Visit *visit, Account *account, Millis refreshed_at);

#endif
