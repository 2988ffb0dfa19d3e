@include common.glsl
@blend premultiplied
@depth greater

@vertex
@include vertex.glsl

// What a wall hides of a figure, in its tint.
out vec4 colour;

void main() {
    Posed it = posed();
    float edge = 1.0 - abs(dot(it.normal, normalize(fyrox_cameraData.position - it.place)));
    vec3 shown = min(it.tint.rgb, 0.6) * (0.12 + 0.3 * edge) * properties.mood.z;
    colour = vec4(shown, 0.6) * step(0.02, it.place.y);
    gl_Position = pulled(it.place, 0.0);
}

@fragment
@include plain.glsl
