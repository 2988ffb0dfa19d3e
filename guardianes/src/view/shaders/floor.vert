layout(location = 0) in vec3 position;

out vec2 ground;
out vec3 plate;
out vec3 seam;

const vec3 NAVY = vec3(0.006, 0.019, 0.085);
const vec3 UP = vec3(0.0, 1.0, 0.0);

void main() {
    vec3 lamps = pointLights(position, UP);
    float hoop = hoopLight(position);
    float fog = fogAt(position);
    vec3 colour = NAVY * hemisphereAndSun(UP) + lamps * vec3(0.15, 0.08, 0.10) + CYAN * hoop * 0.09;
    ground = position.xz;
    plate = untone(mix(colour, FOG, fog));
    seam = untone(mix(colour * 1.7 + CYAN * 0.012, FOG, fog));
    gl_Position = fyrox_cameraData.viewProjectionMatrix * vec4(position, 1.0);
}
