// What a wall hides of a figure, in its tint.
out vec4 colour;

void main() {
    Posed it = posed();
    vec3 hue = it.tint.rgb / max(max(it.tint.r, it.tint.g), max(it.tint.b, 1e-4));
    float edge = 1.0 - abs(dot(it.normal, normalize(fyrox_cameraData.position - it.place)));
    colour = vec4(hue * (0.06 + 0.3 * edge) * properties.mood.z, 0.7) * step(0.02, it.place.y);
    gl_Position = onScreen(it.place);
}
