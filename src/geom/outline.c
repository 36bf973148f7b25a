#include "geom/outline.h"

#include <stdlib.h>

#include "base/mem.h"

enum { SIDE = CORNER_REACH + 1, NO_EDGE = -1 };

/* One direction of an edge. The other is at the index with the lowest bit flipped. */
typedef struct {
    Point to;
    int next; /* that leaves the same point */
    bool used;
} HalfEdge;

typedef struct {
    int first[SIDE][SIDE]; /* the half-edges that leave each point, as a linked list */
    HalfEdge *edges;
    int count, capacity;
} Graph;

static void add_half_edge(Graph *graph, Point from, Point to)
{
    graph->edges = mem_grow(graph->edges, graph->count, &graph->capacity, sizeof *graph->edges);
    graph->edges[graph->count] = (HalfEdge){to, graph->first[from.y][from.x]};
    graph->first[from.y][from.x] = graph->count++;
}

/* Contours may turn at any lattice point of an edge, so for them it is cut at each. */
static void add_edge(Graph *graph, Corner start, Corner end, OutlineStyle style)
{
    Point from = corner_point(start), to = corner_point(end), step = corner_step(start);
    if (style == OUTLINE_SHORTEST)
        step = point_sub(to, from);
    else if (step.y < 0)
        step = (Point){-step.x, -step.y};
    for (; !point_equal(from, to); from = point_add(from, step)) {
        add_half_edge(graph, from, point_add(from, step));
        add_half_edge(graph, point_add(from, step), from);
    }
}

static void add_edges(Graph *graph, const Corner *corners, int count, OutlineStyle style)
{
    int *partners = mem_new(count, sizeof *partners);
    corners_pair(corners, count, partners);
    for (int i = 0; i < count; i++)
        if (partners[i] > i)
            add_edge(graph, corners[i], corners[partners[i]], style);
    free(partners);
}

static bool turns_further_right(Point heading, Point a, Point b)
{
    int side_a = iclamp(point_cross(heading, a), -1, 1),
        side_b = iclamp(point_cross(heading, b), -1, 1);
    return side_a != side_b ? side_a > side_b : point_cross(b, a) > 0;
}

static int rightmost_edge(const Graph *graph, Point at, Point heading)
{
    int best = NO_EDGE;
    for (int i = graph->first[at.y][at.x]; i != NO_EDGE; i = graph->edges[i].next)
        if (!graph->edges[i].used &&
            (best == NO_EDGE || turns_further_right(heading, point_sub(graph->edges[i].to, at),
                                                    point_sub(graph->edges[best].to, at))))
            best = i;
    return best;
}

/* Uses up one cycle, and returns how many points it has. Every point has an even degree. */
static int walk(Graph *graph, Point start, Point *points)
{
    Point at = start, heading = {1, 0};
    int count = 0;
    do {
        int edge = rightmost_edge(graph, at, heading);
        if (edge == NO_EDGE)
            return 0;
        Point way = point_sub(graph->edges[edge].to, at);
        if (count == 0 || point_cross(heading, way))
            points[count++] = at;
        graph->edges[edge].used = graph->edges[edge ^ 1].used = true;
        at = graph->edges[edge].to;
        heading = way;
    } while (!point_equal(at, start));
    return count;
}

bool outline_trace(const Corner *corners, int count, OutlineStyle style, PolygonHandler *handle,
                   void *arg)
{
    Graph *graph = mem_new(1, sizeof *graph);
    Box box = corners_box(corners, count);
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x; x <= box.high.x; x++)
            graph->first[y][x] = NO_EDGE;
    add_edges(graph, corners, count, style);
    Point *points = mem_new(graph->count / 2 + 1, sizeof *points);
    bool ok = true;
    for (int y = box.low.y; y <= box.high.y; y++)
        for (int x = box.low.x, length; x <= box.high.x; x++)
            while (ok && (length = walk(graph, (Point){x, y}, points)))
                ok = handle(arg, (Polygon){points, length});
    free(points);
    free(graph->edges);
    free(graph);
    return ok;
}
