// Each edge is a quad, widened here to a constant number of pixels.
layout(location = 0) in vec3 this_end;
layout(location = 1) in vec3 other_end;
layout(location = 2) in float side;
layout(location = 4) in mat4 model;
layout(location = 8) in vec4 instance_colour;
// The width in pixels.
layout(location = 9) in vec3 style;

uniform mat4 view;
uniform mat4 projection;
uniform bool orthographic;
uniform vec2 picture_size;
uniform float near;

out vec4 colour;

vec4 project(vec3 point, vec3 other)
{
    // Bring the line forward by its own width, so that its solid does not swallow half of it.
    float lift = (style.x + 1.0) * 2.0 / (projection[1][1] * picture_size.y);

    if (orthographic)
        return projection * vec4(point.xy, point.z + lift, 1.0);
    if (point.z > -near && other.z < -near)
        point = mix(point, other, (point.z + near) / (point.z - other.z));
    return projection * vec4(point * (1.0 - lift), 1.0);
}

void main()
{
    vec3 here = (view * model * vec4(this_end, 1.0)).xyz;
    vec3 there = (view * model * vec4(other_end, 1.0)).xyz;
    vec4 a = project(here, there);
    vec4 b = project(there, here);
    vec2 along = (b.xy / b.w - a.xy / a.w) * picture_size;

    along /= max(length(along), 1e-6);
    vec2 offset = (side * vec2(-along.y, along.x) - 0.5 * along) * style.x / picture_size;
    colour = instance_colour;
    gl_Position = vec4(a.xy + offset * a.w, a.zw);
}
