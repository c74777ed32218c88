/* Arithmetic in number fields, by muparser. Angles are degrees, as everywhere. */
#pragma once

/* The value of an expression, as a number's text. Any other text comes back as it is, for its
 * command to take or refuse. */
char *ort_expression_evaluate(const char *text);
