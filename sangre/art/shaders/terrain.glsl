out vec3 place;
out vec4 colour;
out vec4 surface;

void main() {
    place = position;
    colour = vec4(paint.rgb * paint.rgb, paint.a);
    surface = extra;
    gl_Position = onScreen(position);
}
