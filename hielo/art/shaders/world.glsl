@include vertex.glsl

// Geometry that is already in the world's coordinates.
void main() {
    place = position;
    facing = normal;
    paint = colour;
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}
