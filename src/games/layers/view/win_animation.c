#include "games/layers/view/win_animation.h"

#include <stdlib.h>

#include "base/mem.h"
#include "games/layers/rules/campaign.h"
#include "gfx/label.h"
#include "gfx/tween.h"

/* Times are in ms. */
enum {
    ZOOM_TIME = 600,
    WAVE_TIME = 900,
    RIPPLE_TIME = 800,
    SLIDES_FROM = 2400,
    SLIDE_TIME = 1300,
    WIPE_TIME = 600,
    SLIDES_UNTIL = SLIDES_FROM + (SLIDESHOW_LENGTH + 1) * SLIDE_TIME,
    BURST_GAP = 400,
    BURSTS = 1 + (SLIDES_UNTIL - SLIDES_FROM) / BURST_GAP,
    BURST_SPARKS = 32,
    WIN_SPARKS = 80,
    SPARK_LIFE_MIN = 600,
    SPARK_LIFE_MAX = 1000,
};

/* Sparks are placed in widths of the figure's square, from its middle. */
static const double spark_size = 0.03, spark_fall = 0.08;

/* THE END, in lattice letters. */
static const char closing_level[] = "title: Thank you for playing.\n"
                                    "board: 23x18\n"
                                    "piece: 0,0 1,0 0,1\n"
                                    "target: 0,0 6,0 6,2 4,2 4,8 2,8 2,2 0,2\n"
                                    "target: 8,0 15,0 15,8 8,8\n"
                                    "target: 10,0 13,0 13,3 10,3\n"
                                    "target: 10,5 13,5 13,8 10,8\n"
                                    "target: 17,0 23,0 23,8 17,8\n"
                                    "target: 23,2 19,2 19,3 22,3 22,5 19,5 19,6 23,6\n"
                                    "target: 0,10 6,10 6,18 0,18\n"
                                    "target: 6,12 2,12 2,13 5,13 5,15 2,15 2,16 6,16\n"
                                    "target: 8,10 15,10 15,18 8,18\n"
                                    "target: 10,10 13,10 13,14\n"
                                    "target: 10,14 13,18 10,18\n"
                                    "target: 17,10 21,10 23,12 23,16 21,18 17,18\n"
                                    "target: 19,12 20,12 21,13 21,15 20,16 19,16\n";

static void add_slide(WinAnimation *win, const char *text)
{
    Level *level = level_parse(span_of(text), &(Error){0});
    SlideshowItem *slide = &win->slides[win->slide_count++];
    text_copy(slide->title, sizeof slide->title, level->title);
    slide->box = level_target_box(level);
    slide->points = mem_new(level->target_point_count + 2 * level->part_count, sizeof(Point));
    for (int i = 0; i < level->part_count; i++) {
        Polygon part = level_part(level, i);
        for (int j = 0; j <= part.count; j++)
            slide->points[slide->count++] = part.points[j % part.count];
        slide->points[slide->count++] = level->target_points[0];
    }
    free(level);
}

void win_animation_open(WinAnimation *win, const Layers *game)
{
    *win = (WinAnimation){.game = game};
    if (!layers_is_last(game))
        return;
    add_slide(win, campaign_text(game->number));
    for (int i = 1; i <= SLIDESHOW_LENGTH; i++)
        add_slide(win, campaign_text(1 + (campaign_count() - 1) * i / (SLIDESHOW_LENGTH + 1)));
    add_slide(win, closing_level);
}

void win_animation_close(WinAnimation *win)
{
    for (int i = 0; i < win->slide_count; i++)
        free(win->slides[i].points);
}

static double progress(Millis age, Millis duration)
{
    return clamp((double)age / (double)duration, 0, 1);
}

/* The last row is left for a caption. */
static Rect figure_area(const WinFrame *frame)
{
    Rect area = rect_inset(frame->playfield, 2, imax(frame->playfield.height / 12, 1));
    if (area.y + area.height + 1 >= frame->playfield.y + frame->playfield.height)
        area.height--;
    return area;
}

static void draw_caption(Canvas *canvas, Rect area, const char *text)
{
    label_fit(canvas, (Rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1},
              style_aligned(STYLE_VALUE, ALIGN_CENTRE), text);
}

static void add_diamond(Mask *mask, Vec centre, double radius, MaskOp op)
{
    Vec points[] = {{centre.x, centre.y - radius},
                    {centre.x + radius, centre.y},
                    {centre.x, centre.y + radius},
                    {centre.x - radius, centre.y}};
    mask_polygon(mask, points, COUNT(points), op);
}

/* A ring expands over the grid; each dot that it passes becomes a diamond and vanishes. */
static void draw_ripple(Canvas *canvas, const WinFrame *frame, Point board)
{
    const double depth = 0.35; /* of the ring, as a part of the board's radius */
    double front = progress(frame->age, RIPPLE_TIME) * (1 + depth);
    Ramp rainbow = figure_ramp(frame->lattice, (Box){.high = board}, FIGURE_RAINBOW);
    int stride = lattice_stride(frame->lattice);
    for (int y = 0; y <= board.y; y += stride) {
        for (int x = 0; x <= board.x; x += stride) {
            double away = hypot(2 * x - board.x, 2 * y - board.y) / hypot(board.x, board.y);
            double phase = (front - away) / depth;
            Vec at = lattice_place(frame->lattice, (Point){x, y});
            if (phase <= 0)
                canvas_dot(canvas, ifloor(at.x), ifloor(at.y), GRID_PEN);
            else if (phase < 1)
                add_diamond(&canvas->shape, at,
                            sin(phase * M_PI) * 0.3 * stride * frame->lattice.pitch, MASK_SET);
        }
    }
    canvas_paint(canvas, (Pen){.ramp = &rainbow});
}

/* A white band crosses the shape, with blue ahead of it and rainbow colours behind. */
static void paint_wave(Canvas *canvas, Lattice lattice, Box box, double part)
{
    enum { BANDS = 30, FRONT = 3 };
    Ramp before = figure_ramp(lattice, box, FIGURE_BLUE),
         after = figure_ramp(lattice, box, FIGURE_RAINBOW);
    Colour colours[BANDS];
    int front = iround(part * (BANDS + FRONT));
    for (int i = 0; i < BANDS; i++) {
        const Ramp *ramp = i < front ? &after : &before;
        colours[i] =
            i < front && i >= front - FRONT ? COLOUR_WHITE : ramp->colours[i * ramp->count / BANDS];
    }
    canvas_paint(canvas, (Pen){.ramp = &(Ramp){colours, BANDS, before.from, before.to},
                               .object = OBJECT_FIGURE});
}

static void draw_win(const WinAnimation *win, Canvas *canvas, const WinFrame *frame)
{
    const Level *level = &win->game->level;
    Corner corners[FIGURE_CORNERS_MAX];
    Placement placement = layers_placement(win->game);
    Box box = level_target_box(level);
    Box made = corners_box(corners, level_figure(level, &placement, corners));
    Vec from = lattice_place(frame->lattice, point_sub(made.low, box.low));
    Lattice to = lattice_fit(box, figure_area(frame));
    double zoom = ease(EASE_OVERSHOOT, ease(EASE_IN_OUT, progress(frame->age, ZOOM_TIME)));
    Lattice lattice = {vec_lerp(from, to.origin, zoom), lerp(frame->lattice.pitch, to.pitch, zoom)};

    if (!frame->plain && frame->age < RIPPLE_TIME)
        draw_ripple(canvas, frame, level->board);
    figure_add_target(&canvas->shape, lattice, level);
    paint_wave(canvas, lattice, box, ease(EASE_IN_OUT, progress(frame->age, WAVE_TIME)));
    if (frame->age >= ZOOM_TIME)
        draw_caption(canvas, frame->playfield, level->title);
}

static void add_spark(WinAnimation *win, Rng *rng, Vec from, double reach, Millis born,
                      Colour colour)
{
    Vec way = vec_turn((Vec){reach, 0}, rng_real(rng, 0, 2 * M_PI));
    particles_add(&win->sparks, (Particle){.from = from,
                                           .to = vec_add(from, way),
                                           .fall = spark_fall,
                                           .size = spark_size,
                                           .born = born,
                                           .life = rng_between(rng, SPARK_LIFE_MIN, SPARK_LIFE_MAX),
                                           .colour = colour});
}

/* Sparks leave the figure's corners as the white band passes each. */
static void add_corner_sparks(WinAnimation *win, Rng *rng)
{
    const Level *level = &win->game->level;
    Box box = level_target_box(level);
    Point size = box_size(box);
    for (int i = 0; i < WIN_SPARKS; i++) {
        Point at =
            point_sub(corner_point(level->corners[rng_below(rng, level->corner_count)]), box.low);
        double along = (double)(at.x + at.y) / (size.x + size.y);
        Vec from =
            vec_scale((Vec){at.x - size.x / 2.0, at.y - size.y / 2.0}, 1.0 / imax(size.x, size.y));
        double reach = rng_real(rng, 0.15, 0.4);
        add_spark(win, rng, from, reach, (Millis)lerp(ZOOM_TIME / 2.0, WAVE_TIME, along),
                  figure_colour(FIGURE_RAINBOW, along));
    }
}

/* To the left and the right by turns. */
static void add_firework(WinAnimation *win, Rng *rng, Millis born)
{
    Vec from = {win->bursts % 2 ? -0.58 : 0.58, rng_real(rng, -0.45, 0.3)};
    Colour colour = figure_colour(FIGURE_RAINBOW, rng_real(rng, 0, 1));
    for (int i = 0; i < BURST_SPARKS; i++)
        add_spark(win, rng, from, i % 3 ? 0.24 : 0.12, born, i % 3 ? colour : COLOUR_WHITE);
}

static bool draw_sparks(WinAnimation *win, Canvas *canvas, const WinFrame *frame)
{
    for (; win->bursts < (win->slide_count ? BURSTS : 1); win->bursts++) {
        Rng rng = {(uint64_t)win->bursts};
        Millis born = SLIDES_FROM + (win->bursts - 1) * BURST_GAP;
        if (win->bursts == 0)
            add_corner_sparks(win, &rng);
        else if (born <= frame->age)
            add_firework(win, &rng, born);
        else
            break;
    }
    Rect area = figure_area(frame);
    return particles_draw(&win->sparks, canvas, frame->age, rect_centre(area), rect_square(area));
}

static void fill_slide(Mask *mask, const SlideshowItem *slide, Rect area)
{
    figure_add_polygon(mask, lattice_fit(slide->box, area), (Polygon){slide->points, slide->count},
                       (Vec){0, 0});
}

/* A diamond wipe, with the new figure inside and the old one outside. */
static void draw_slideshow(const WinAnimation *win, Canvas *canvas, const WinFrame *frame)
{
    Rect area = figure_area(frame);
    Millis age = frame->age - SLIDES_FROM;
    int wipes = (int)time_min(age / SLIDE_TIME, SLIDESHOW_LENGTH);
    double part = ease(EASE_IN_OUT, progress(age - wipes * SLIDE_TIME, WIPE_TIME));
    double side = rect_square(area);
    double radius = part * (area.width * CELL_WIDTH + area.height * CELL_HEIGHT) / 2;
    Vec centre = rect_centre(area);
    Lattice square = {vec_sub(centre, (Vec){side / 2, side / 2}), side};
    Ramp rainbow = figure_ramp(square, (Box){.high = {1, 1}}, FIGURE_RAINBOW);
    const SlideshowItem *slide = &win->slides[wipes + 1];

    fill_slide(&canvas->shape, slide, area);
    if (part < 1) {
        add_diamond(&canvas->spare, centre, radius, MASK_SET);
        mask_intersect(&canvas->shape, &canvas->spare);
        canvas_paint(canvas, (Pen){.ramp = &rainbow, .object = OBJECT_FIGURE});
        fill_slide(&canvas->shape, slide - 1, area);
        mask_combine(&canvas->shape, &canvas->spare, MASK_ERASE);
        mask_clear(&canvas->spare);
    }
    canvas_paint(canvas, (Pen){.ramp = &rainbow, .object = OBJECT_FIGURE});
    add_diamond(&canvas->shape, centre, radius, MASK_SET);
    add_diamond(&canvas->shape, centre, radius - fmin(radius, sin(part * M_PI) * side / 16),
                MASK_XOR);
    canvas_paint(
        canvas, (Pen){.colour = COLOUR_WHITE, .texture = TEXTURE_BRIGHT, .object = OBJECT_OUTLINE});
    draw_caption(canvas, frame->playfield, slide->title);
}

bool win_animation_draw(WinAnimation *win, Canvas *canvas, const WinFrame *frame)
{
    canvas_fill(canvas, frame->playfield, COLOUR_BACKGROUND);
    bool sparks = !frame->plain && draw_sparks(win, canvas, frame);
    if (win->slide_count && frame->age >= SLIDES_FROM)
        draw_slideshow(win, canvas, frame);
    else
        draw_win(win, canvas, frame);
    return sparks || frame->age < (win->slide_count ? SLIDES_UNTIL : WAVE_TIME);
}
