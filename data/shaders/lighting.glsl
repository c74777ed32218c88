// Keep this in step with src/draw/shading.c.
uniform mat4 view;
uniform int n_lights;
// In view space, pointing at each light.
uniform vec3 to_light[8];
// In linear light, for which a gamma of 2 is near enough.
uniform vec3 light_colour[8];

// What a surface's colour is multiplied by, and the sheen that is then added.
void illuminate(vec3 normal, vec3 eye, out vec3 gain, out vec3 sheen)
{
    // The sky and a soft light from the eye keep shapes readable whatever the flashlights do.
    vec3 light = vec3(0.3 + 0.08 * dot(normal, view[1].xyz) + 0.3 * max(dot(normal, eye), 0.0));

    sheen = vec3(0.0);
    for (int i = 0; i < n_lights; i++) {
        float facing = max(dot(normal, to_light[i]), 0.0);
        float spot = max(dot(normal, normalize(to_light[i] + eye)), 0.0);
        spot *= spot;
        spot *= spot;
        spot *= spot;
        light += 0.52 * facing * light_colour[i];
        sheen += 0.17 * spot * spot * light_colour[i];
    }
    gain = sqrt(light);
}
