in vec3 view_normal;
in vec3 to_eye;
in vec4 colour;
flat in vec2 shading;

uniform int n_lights;
// In view space, pointing at each light.
uniform vec3 to_light[8];
// In linear light, for which a gamma of 2 is near enough.
uniform vec3 light_colour[8];

out vec4 pixel;

void main()
{
    vec3 n = normalize(gl_FrontFacing ? view_normal : -view_normal);
    vec3 eye = normalize(to_eye);
    // A soft light from the eye keeps shapes readable whatever the flashlights do.
    vec3 light = vec3(0.17 + 0.36 * max(dot(n, eye), 0.0));
    vec3 gloss = vec3(0.0);

    for (int i = 0; i < n_lights; i++) {
        float facing = max(dot(n, to_light[i]), 0.0);
        float spot = max(dot(n, normalize(to_light[i] + eye)), 0.0);
        spot *= spot;
        spot *= spot;
        spot *= spot;
        spot *= spot;
        light += 0.72 * facing * light_colour[i];
        gloss += 0.13 * facing * spot * spot * light_colour[i];
    }
    vec3 lit = sqrt(colour.rgb * colour.rgb * light + gloss);
    lit = mix(lit, colour.rgb * 1.12 + 0.06, shading.x);
    pixel = vec4(mix(min(lit, 1.0), colour.rgb, shading.y), colour.a);
}
