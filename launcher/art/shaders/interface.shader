// egui's meshes, whose vertices are already in clip space.
@blend premultiplied
@cull none
@depth none
@texture white image

@vertex
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColour;
out vec2 uv;
out vec4 colour;

void main() {
    uv = vertexUv;
    colour = vertexColour;
    gl_Position = vec4(position, 0.0, 1.0);
}

@fragment
in vec2 uv;
in vec4 colour;
out vec4 result;

void main() {
    vec4 ink = colour * texture(image, uv);
    // A glow covers as much as it is bright, so that it never burns out to white.
    result = vec4(ink.rgb, max(max(ink.a, ink.r), max(ink.g, ink.b)));
}
