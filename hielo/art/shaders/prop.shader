// A baked model.
@include prop.glsl

@vertex
@include posed.glsl

out vec4 place;
out vec3 facing;
out vec4 paint;

void main() {
    Posed it = posed();
    place = vec4(it.place, it.fade);
    facing = it.facing;
    paint = colour;
}

@fragment
in vec4 place;
in vec3 facing;
in vec4 paint;
out vec4 FragColor;

void main() {
    FragColor = vec4(shaded(place.xyz, facing, paint, place.w), 1.0);
}
