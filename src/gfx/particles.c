#include "gfx/particles.h"

#include "gfx/tween.h"

enum { PARTICLE_OBJECT = 255 };

void particles_add(Particles *particles, Particle particle)
{
    particles->pool[particles->next] = particle;
    particles->next = (particles->next + 1) % PARTICLES_MAX;
    particles->end = time_max(particles->end, particle.born + particle.life);
}

void particle_draw(Canvas *canvas, Vec centre, double width, Colour colour)
{
    double side = fmax(round(width), 1);
    Vec corner = {round(centre.x - side / 2), round(centre.y - side / 2)};
    /* Up to three dots across, this fills the whole square. */
    mask_disc(&canvas->shape, vec_add(corner, (Vec){side / 2, side / 2}), side / 2, MASK_SET);
    canvas_paint(canvas,
                 (Pen){.colour = colour, .texture = TEXTURE_FINE, .object = PARTICLE_OBJECT});
}

bool particles_draw(const Particles *particles, Canvas *canvas, Millis now, Vec origin,
                    double scale)
{
    if (now >= particles->end)
        return false;
    for (const Particle *p = particles->pool; p < particles->pool + PARTICLES_MAX; p++) {
        if (now < p->born || now >= p->born + p->life)
            continue;
        double age = (double)(now - p->born) / (double)p->life;
        Vec at = vec_lerp(p->from, p->to, ease(EASE_OUT, age));
        at.y += p->fall * age * age;
        particle_draw(canvas, vec_add(origin, vec_scale(at, scale)),
                      p->size * scale * (1 - age * age), p->colour);
    }
    return true;
}
