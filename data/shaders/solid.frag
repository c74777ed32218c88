in vec4 colour;
#ifdef TEXTURED
in vec2 place;
uniform sampler2D image;
#endif
#ifdef SKY
// From the eye, in the world's axes.
in vec3 sight;
#endif
#ifdef MAPPED
in vec3 to_eye;
flat in mat3 own_axes;
uniform sampler2D normals;
#endif
#ifdef PEELING
// The depths of the layer before, and of the opaque picture.
uniform highp sampler2D nearer;
uniform highp sampler2D farther;
#endif

// With its alpha multiplied in.
out vec4 pixel;

void main()
{
#if defined(PEELING)
    ivec2 here = ivec2(gl_FragCoord.xy);
    if (gl_FragCoord.z <= texelFetch(nearer, here, 0).r || gl_FragCoord.z > texelFetch(farther, here, 0).r)
        discard;
    pixel = colour;
#elif defined(SKY)
    // The image goes four times around, and stops short of its top and bottom rows.
    float height = 0.78 - 0.9 * sight.y / length(sight.xz);
    pixel = texture(image, vec2(atan(-sight.z, sight.x) / 1.5707963, clamp(height, 0.005, 0.995)));
#elif defined(TEXTURED)
    pixel = colour * texture(image, place);
    if (pixel.a < 0.004)
        discard;
#else
    pixel = colour;
#endif
#ifdef MAPPED
    vec3 gain, sheen;
    illuminate(normalize(own_axes * (2.0 * texture(normals, place).xyz - 1.0)), normalize(to_eye), gain, sheen);
    pixel.rgb = pixel.rgb * gain + sheen;
#endif
    pixel.rgb = min(pixel.rgb, 1.0) * pixel.a;
}
