/* The Universal Chess Interface, for chess and Chess960 in two dimensions. */
#pragma once

#include <stdio.h>

#include "lib/chess/notation.h"

/* Answers commands until "quit", or until the input ends and the search with it. */
void ort_uci_serve(FILE *in, FILE *out, const char *version);

/* "e7e8q" */
OrtNotation ort_uci_format_move(OrtMove move);
