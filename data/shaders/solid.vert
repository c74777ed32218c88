// Lighting is done here, because a software renderer pays dearly for each pixel.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 vertex_colour;
layout(location = 3) in vec2 vertex_place;
layout(location = 4) in mat4 model;
layout(location = 8) in vec4 instance_colour;
// Glow, whether it is unlit, and whether it has two sides.
layout(location = 9) in vec3 style;

uniform mat4 projection;
uniform bool orthographic;

// Depth peeling draws each face twice, and needs the same depth both times.
invariant gl_Position;
out vec4 colour;
#ifdef TEXTURED
out vec2 place;
#endif
#ifdef SKY
out vec3 sight;
#endif
#ifdef MAPPED
out vec3 to_eye;
flat out mat3 own_axes;
#endif

void main()
{
    vec4 point = view * (model * vec4(position, 1.0));
    mat3 m = mat3(view) * mat3(model);
    vec3 eye = orthographic ? vec3(0.0, 0.0, 1.0) : normalize(-point.xyz);

    gl_Position = projection * point;
    colour = vertex_colour * instance_colour;
#ifdef TEXTURED
    place = vertex_place;
#endif
#if defined(SKY)
    sight = point.xyz * mat3(view);
#elif defined(MAPPED)
    to_eye = eye;
    own_axes = mat3(normalize(m[0]), normalize(m[1]), normalize(m[2]));
#elif !defined(PEELING)
    // The cofactor matrix carries normals through an uneven scale.
    vec3 n = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
    vec3 gain, sheen;

    illuminate(style.z > 0.5 && dot(n, eye) < -0.2 ? -n : n, eye, gain, sheen);
#ifdef TEXTURED
    sheen = vec3(0.0);
#endif
    if (style.y < 0.5)
        colour.rgb = mix(colour.rgb * gain + sheen, colour.rgb * 1.12 + 0.06, style.x);
#endif
}
