// A baked model on the lowest quality, lit by the vertex.
@include prop.glsl

@vertex
@include posed.glsl

out vec3 shown;

void main() {
    Posed it = posed();
    shown = shaded(it.place, it.facing, colour, it.fade);
}

@fragment
in vec3 shown;
out vec4 FragColor;

void main() {
    FragColor = vec4(shown, 1.0);
}
