/* How a motion starts and ends. */
#pragma once

/* From 0 to 1 as `t` is, with no speed at either end. cglm's works in floats. */
static inline double ort_smoothstep(double t)
{
    return t * t * (3 - 2 * t);
}
