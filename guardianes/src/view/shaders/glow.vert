layout(location = 0) in vec3 position;
layout(location = 1) in vec3 corner;
layout(location = 2) in vec3 colour;

out vec3 place;
out vec3 light;

void main() {
    place = corner;
    light = colour * (1.5 / EXPOSURE);
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}
