#include "app/panels/expression.h"

#include <math.h>
#include <muParserDLL.h>

#include "base/text.h"
#include "lib/geometry/rotation.h"

static double sine(double degrees)
{
    double result, unused;

    ort_sincos(degrees, &result, &unused);
    return result;
}

static double cosine(double degrees)
{
    return sine(degrees + 90);
}

static double tangent(double degrees)
{
    return sine(degrees) / cosine(degrees);
}

static double arcsine(double value)
{
    return asin(value) * 180 / G_PI;
}

static double arccosine(double value)
{
    return acos(value) * 180 / G_PI;
}

static double arctangent(double value)
{
    return atan(value) * 180 / G_PI;
}

char *ort_expression_evaluate(const char *text)
{
    static const struct {
        const char *name;
        muFun1_t function;
    } functions[] = {{"sin", sine},     {"cos", cosine},     {"tan", tangent},
                     {"asin", arcsine}, {"acos", arccosine}, {"atan", arctangent}};
    int count = 0;

    if (ort_number_parse(text, &(double){0}) || !g_str_is_ascii(text))
        return g_strdup(text);
    muParserHandle_t parser = mupCreate(muBASETYPE_FLOAT);
    for (gsize i = 0; i < G_N_ELEMENTS(functions); i++)
        mupDefineFun1(parser, functions[i].name, functions[i].function, TRUE);
    mupDefineConst(parser, "pi", G_PI);
    mupDefineConst(parser, "phi", (1 + sqrt(5)) / 2);
    mupSetExpr(parser, text);
    const double *values = mupEvalMulti(parser, &count);
    char *result = g_strdup(!mupError(parser) && count == 1 && isfinite(*values)
                                ? ort_number_exact(ort_number_tidy(*values)).text
                                : text);
    mupRelease(parser);
    return result;
}
