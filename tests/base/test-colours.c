#include <math.h>

#include "base/colour.h"

/* Machado, Oliveira and Fernandes (2009): usual sight, protanopia, deuteranopia and tritanopia, on
 * linear RGB. */
static const double sights[4][3][3] = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                                       {{0.152286, 1.052583, -0.204868},
                                        {0.114503, 0.786281, 0.099216},
                                        {-0.003882, -0.048116, 1.051998}},
                                       {{0.367322, 0.860646, -0.227968},
                                        {0.280085, 0.672501, 0.047413},
                                        {-0.011820, 0.042940, 0.968881}},
                                       {{1.255528, -0.076749, -0.178779},
                                        {-0.078411, 0.930809, 0.147602},
                                        {0.004733, 0.691367, 0.303900}}};

static void multiply(const double matrix[3][3], double *vector)
{
    double old[] = {vector[0], vector[1], vector[2]};

    for (int i = 0; i < 3; i++)
        vector[i] = matrix[i][0] * old[0] + matrix[i][1] * old[1] + matrix[i][2] * old[2];
}

static void see_in_oklab(OrtColour colour, int sight, double *lab)
{
    static const double to_cones[3][3] = {{0.41222147, 0.53633254, 0.05144599},
                                          {0.21190350, 0.68069955, 0.10739696},
                                          {0.08830246, 0.28171884, 0.62997870}};
    static const double to_lab[3][3] = {{0.21045426, 0.79361779, -0.00407205},
                                        {1.97799850, -2.42859221, 0.45059371},
                                        {0.02590404, 0.78277177, -0.80867577}};

    for (int i = 0; i < 3; i++) {
        double value = (colour >> (24 - 8 * i) & 0xff) / 255.0;
        lab[i] = value < 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
    multiply(sights[sight], lab);
    for (int i = 0; i < 3; i++)
        lab[i] = CLAMP(lab[i], 0, 1);
    multiply(to_cones, lab);
    for (int i = 0; i < 3; i++)
        lab[i] = cbrt(lab[i]);
    multiply(to_lab, lab);
}

/* About 0.02 can just be noticed. */
static void test_colour_blind_eyes_tell_the_palette_apart(void)
{
    for (int sight = 0; sight < 4; sight++) {
        for (int i = 0; i < 12; i++) {
            for (int k = 0; k < i; k++) {
                double a[3], b[3];
                see_in_oklab(ort_colour_series(i), sight, a);
                see_in_oklab(ort_colour_series(k), sight, b);
                g_assert_cmpfloat(hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]), >,
                                  i < 8 ? 0.09 : 0.06);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/colours/colour-blind-eyes-tell-the-palette-apart",
                    test_colour_blind_eyes_tell_the_palette_apart);
    return g_test_run();
}
