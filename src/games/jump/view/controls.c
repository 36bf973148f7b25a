#include "games/jump/view/controls.h"

static bool is_charging(const JumpView *view)
{
    return view->game->phase == BOTTLE_CHARGING;
}

static void end_charge(JumpView *view, Move move)
{
    view_play(view->context, move);
    view->controls.held_action = ACTION_NONE;
    view->controls.leap_due = false;
}

void jump_controls_cancel(void *arg)
{
    JumpView *view = arg;
    if (is_charging(view) && !view->context->watched)
        end_charge(view, (Move){JUMP_CANCEL, 1});
}

bool jump_leaps_on_release(const JumpView *view)
{
    return is_charging(view) ? view->controls.held_action != ACTION_NONE
                             : view->context->config->releases;
}

void jump_controls_keys(const void *arg, Keys *keys)
{
    const JumpView *view = arg;
    bool hold = jump_leaps_on_release(view), charging = is_charging(view);
    const char *verb = hold ? "hold, let go to leap" : "charge, again to leap";
    keys_add(keys, ACTION_PRIMARY, verb, hold ? "hold, then let go" : "tap, then tap again");
    keys_add(keys, ACTION_UP, NULL, "the same");
    keys_add(keys, ACTION_POINTER, NULL, "hold, or tap twice");
    keys_add(keys, ACTION_DOWN, charging ? "cancel" : NULL, "cancel a charge");
}

static void begin_charge(JumpView *view, Action held_action)
{
    if (view_play(view->context, (Move){JUMP_CHARGE, 1})) {
        view->controls.held_action = held_action;
        view->controls.seemed_held = false;
    }
}

static void cancel_as_held(JumpView *view)
{
    jump_controls_cancel(view);
    view->controls.seemed_held = true;
}

static void tap(JumpView *view)
{
    Millis now = view->context->now;
    bool repeats = view->controls.leap_due || now - view->controls.last_tap < REPEAT_GAP;
    view->controls.last_tap = now;
    if (repeats) {
        cancel_as_held(view);
    } else if (is_charging(view)) {
        view->controls.leap_due = true;
        view->controls.charge = jump_charge(view->game);
    } else {
        begin_charge(view, ACTION_NONE);
    }
}

void jump_controls_update(JumpView *view)
{
    if (!is_charging(view) || view->controls.held_action != ACTION_NONE || view->context->watched)
        return;
    if (view->controls.leap_due && view->context->now - view->controls.last_tap >= REPEAT_GAP)
        end_charge(view, (Move){JUMP_LEAP, view->controls.charge});
    else if (!view->controls.leap_due && view->game->clock >= CHARGE_FULL + FULL_CHARGE_TIMEOUT)
        cancel_as_held(view);
}

static void let_go(JumpView *view)
{
    if (view->controls.held_action == ACTION_POINTER && jump_charge(view->game) < POINTER_TAP_MAX)
        view->controls.held_action = ACTION_NONE;
    else
        end_charge(view, (Move){JUMP_LEAP, jump_charge(view->game)});
}

void jump_controls_input(void *arg, const Input *input)
{
    JumpView *view = arg;
    bool pointer = input->action == ACTION_POINTER, pressed = input->phase == PHASE_PRESS;
    bool releases = pointer || (input->key != KB_NONE && view->context->config->releases);
    if (input->action == ACTION_DOWN || (pointer && input->button != LEFT_BUTTON)) {
        if (pressed)
            jump_controls_cancel(view);
    } else if (input->phase == PHASE_RELEASE && input->action == view->controls.held_action) {
        let_go(view);
    } else if (pressed && input->action == view->controls.held_action) { /* its release was lost */
        jump_controls_cancel(view);
        begin_charge(view, input->action);
    } else if (pressed && view->controls.held_action == ACTION_NONE) {
        if (releases && !is_charging(view))
            begin_charge(view, input->action);
        else if (pointer) /* which does not auto-repeat */
            end_charge(view, (Move){JUMP_LEAP, jump_view_charge(view)});
        else
            tap(view);
    }
}
