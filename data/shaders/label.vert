layout(location = 0) in vec4 clip_position;
layout(location = 1) in vec2 atlas_position;
layout(location = 2) in vec4 text_colour;
layout(location = 3) in vec4 halo_colour;

out vec2 place;
flat out vec4 ink;
flat out vec4 halo;

void main()
{
    place = atlas_position;
    ink = text_colour;
    halo = halo_colour;
    gl_Position = clip_position;
}
