/* Any replay or save is judged safely. What opens is drawn, and written as the same run. */
#include "runs.h"

#include "engine/replay.h"
#include "store/scores/verify_budget.h"

enum { FULL_ONE_IN = 128, DRAWN_ONE_IN = 64, SUMMARIZED_ONE_IN = 8, SALVAGED_ONE_IN = 3 };

static void draw(Run run)
{
    run.rules = quick.real;
    ViewConfig config = {.caps = {.depth = DEPTH_256, .unicode = true}};
    ViewContext context = {game_find(all_games, span_of(run.rules->name)), &config, &run,
                           .watched = true};
    Canvas canvas;
    keymap_preset(&config.keymap, PRESET_WASD);
    canvas_init(&canvas, 60, 18);
    view_open(&context);
    context.game->draw(context.view, &canvas, canvas_rect(&canvas));
    view_close(&context);
    canvas_free(&canvas);
}

/* A leaderboard's check plays a long wait in many slices, so few long runs get it. */
static void check_round_trip(const Run *run)
{
    const atomic_bool cancelled = false;
    Category category = run_category(run);
    char *text = replay_text(run, true);
    Run again;
    ReplayCheck check = {category.id, &cancelled};
    bool checked = run->elapsed <= FULL_PLAY || quick.in_full;
    Status status = replay_read(span_of(text), (const Rules *[]){run->rules, NULL},
                                checked ? &check : NULL, &again, &(Error){0});
    assert(status == STATUS_YES && strcmp(again.setup, run->setup) == 0);
    RunStatus first = quick.real->status(run->state), second = quick.real->status(again.state);
    assert(first.score == second.score && first.over == second.over &&
           first.assisted == second.assisted && again.seed_origin.seed == run->seed_origin.seed);
    assert(again.elapsed == run->elapsed || first.over);
    assert(fuzz_is_harmless(category.title) && fuzz_is_harmless(run->seed_origin.player));
    run_close(&again);
    free(text);
}

/* What is salvaged from a save that was cut short is the start of its run. */
static void check_cut_short(const Run *run)
{
    char *text = replay_text(run, true);
    Span start = {text, text + hash_text(0, span_of(text)) % strlen(text)};
    Run salvaged;
    if (replay_salvage(start, (const Rules *[]){run->rules, NULL}, &salvaged)) {
        assert(salvaged.count <= run->count && strcmp(salvaged.setup, run->setup) == 0);
        for (int i = 0; i < salvaged.count; i++)
            assert(salvaged.moves[i].verb == run->moves[i].verb &&
                   salvaged.moves[i].value == run->moves[i].value);
        run_close(&salvaged);
    }
    free(text);
}

/* The readers that do not play it. `run` is NULL for one that was refused. */
static void check_summary(Span text, const Rules *rules, const Run *run)
{
    SeedOrigin seed_origin;
    Result result;
    if (replay_summarize(text, (const Rules *[]){rules, NULL}, &seed_origin, &result,
                         &(Error){0}) &&
        run)
        assert(result.elapsed == run->elapsed && seed_origin.seed == run->seed_origin.seed);
    assert(verify_budget_cost(text, rules) >= (run ? run->count : 0));
}

static const Rules *find_rules(Span text)
{
    Field field;
    const Rules *rules =
        fields_find(text, "game", &field) ? rules_read(all_rules, &field, &(Error){0}) : NULL;
    return quick_rules(rules ? rules : &jump_rules, fuzz_is_one_in(FULL_ONE_IN, text));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Span text = fuzz_span(data, size);
    const Rules *rules = find_rules(text);
    Run run;
    Error error = {0};
    const Rules *const games[] = {rules, NULL};
    bool good = replay_read(text, games, NULL, &run, &error) == STATUS_YES;
    bool salvaging = fuzz_is_one_in(SALVAGED_ONE_IN, text);
    if (fuzz_is_one_in(SUMMARIZED_ONE_IN, text))
        check_summary(text, rules, good ? &run : NULL);
    if (!good)
        fuzz_check_error(&error, text);
    if (!good && !(salvaging && replay_salvage(text, games, &run)))
        return 0;
    if (salvaging)
        check_cut_short(&run);
    check_roster(run_roster(&run));
    check_round_trip(&run);
    if (fuzz_is_one_in(DRAWN_ONE_IN, text))
        draw(run);
    run_close(&run);
    return 0;
}
