in vec3 view_normal;
in vec3 to_eye;
in vec4 colour;
flat in vec2 shading;
in vec2 place;
// From the eye, in the world's axes.
in vec3 sight;
flat in mat3 own_axes;

uniform sampler2D image;
uniform sampler2D normals;
uniform int n_lights;
// In view space, pointing at each light.
uniform vec3 to_light[8];
// In linear light, for which a gamma of 2 is near enough.
uniform vec3 light_colour[8];

out vec4 pixel;

vec3 shine(vec3 surface)
{
#ifdef MAPPED
    vec3 n = normalize(own_axes * (2.0 * texture(normals, place).xyz - 1.0));
#else
    vec3 n = normalize(gl_FrontFacing ? view_normal : -view_normal);
#endif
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
    vec3 lit = mix(sqrt(surface * surface * light + gloss), surface * 1.12 + 0.06, shading.x);
    return mix(min(lit, 1.0), surface, shading.y);
}

void main()
{
#if defined(SKY)
    // The image goes four times around, and stops short of its top and bottom rows.
    float height = 0.78 - 0.9 * sight.y / length(sight.xz);
    pixel = texture(image, vec2(atan(-sight.z, sight.x) / 1.5707963, clamp(height, 0.005, 0.995)));
#elif defined(TEXTURED)
    pixel = colour * texture(image, place);
    if (pixel.a < 0.1)
        discard;
#else
    pixel = colour;
#endif
#ifndef UNLIT
    pixel.rgb = shine(pixel.rgb);
#endif
}
