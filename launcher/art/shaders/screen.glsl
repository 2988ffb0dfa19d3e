// A pass over every pixel of its target, which reads `image`.
@cull none
@depth none
@texture black image

@vertex
layout(location = 0) in vec3 corner;
out vec2 uv;

void main() {
    uv = corner.xy;
    gl_Position = vec4(corner.xy * 2.0 - 1.0, 0.0, 1.0);
}

@fragment
in vec2 uv;
out vec4 result;
