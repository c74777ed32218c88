in vec2 place;
flat in vec4 ink;
flat in vec4 halo;

// Green is the letters' coverage, and alpha that of the letters with their rim.
uniform sampler2D atlas;

out vec4 pixel;

void main()
{
    vec4 coverage = texture(atlas, place, -0.6);
    float letter = coverage.g * ink.a;
    float rim = coverage.a * halo.a * (1.0 - letter);

    if (letter + rim < 0.12)
        discard;
    pixel = vec4(ink.rgb * letter + halo.rgb * rim, letter + rim);
}
