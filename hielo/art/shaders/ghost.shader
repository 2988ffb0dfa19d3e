// A model seen through ice. `trick.y` is its opacity.
@blend alpha
@include shading.glsl

@vertex
@include posed.glsl

out vec4 paint;
// How squarely it faces the eye.
out float front;

void main() {
    Posed it = posed();
    front = -dot(normalize(it.facing), normalize(it.place - fyrox_cameraData.position));
    vec3 c = mix(colour.rgb * (0.7 + 0.25 * front), properties.tint.rgb, properties.tint.a);
    paint = vec4(c, properties.trick.y * (1.0 - 0.6 * it.fade));
}

@fragment
in vec4 paint;
in float front;
out vec4 FragColor;

void main() {
    FragColor = vec4(paint.rgb, paint.a * ramp(0.0, 0.6, front));
}
