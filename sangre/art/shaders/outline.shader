@include common.glsl
@cull front

@vertex
@include vertex.glsl

// The back of a swollen copy, which shows as a line round the figure, in its tint.
out vec4 colour;

void main() {
    Posed it = posed();
    vec3 hue = it.tint.rgb / max(max(it.tint.r, it.tint.g), max(it.tint.b, 1e-4));
    colour = vec4(hue * 0.64 * properties.mood.z, 1.0);
    // Pushed away from the eye, so that no line is drawn between the figure's own parts.
    float room = it.place.y + fyrox_instanceData.worldMatrix[3].y;
    gl_Position = pulled(it.place + it.normal * 0.042, clamp(room, 0.0, 0.6));
}

@fragment
@include plain.glsl
