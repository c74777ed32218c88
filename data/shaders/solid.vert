layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 vertex_colour;
layout(location = 3) in vec2 vertex_place;
layout(location = 4) in mat4 model;
layout(location = 8) in vec4 instance_colour;
// Glow, and whether it is unlit.
layout(location = 9) in vec2 style;

uniform mat4 view;
uniform mat4 projection;
uniform bool orthographic;

out vec3 view_normal;
out vec3 to_eye;
out vec4 colour;
flat out vec2 shading;
out vec2 place;
out vec3 sight;
flat out mat3 own_axes;

void main()
{
    mat4 model_view = view * model;
    vec4 point = model_view * vec4(position, 1.0);
    mat3 m = mat3(model_view);

    // The cofactor matrix carries normals through an uneven scale.
    view_normal = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
    to_eye = orthographic ? vec3(0.0, 0.0, 1.0) : -point.xyz;
    colour = vertex_colour * instance_colour;
    shading = style;
    place = vertex_place;
    sight = point.xyz * mat3(view);
    own_axes = mat3(normalize(m[0]), normalize(m[1]), normalize(m[2]));
    gl_Position = projection * point;
}
