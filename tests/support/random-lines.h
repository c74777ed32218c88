/* Random command lines, made from the forms that the commands give for their arguments. */
#pragma once

#include "document/scene.h"

/* Quotes, markup, format signs, a line break and other scripts. */
#define TEST_HOSTILE_TEXT "<b>\"a\" & 'b' %s\\n {c};]]>\nЖ漢🙂"

/* Most are accepted, and the rest are near misses. */
char *test_random_line(GRand *random, const OrtScene *scene, const OrtCommand *command);
