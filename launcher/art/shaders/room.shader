@texture white picture
// Where each cabinet stands, and the light of its screen.
@property vec4[16] places glows
@property int cabinets
@property float brightness shaded
// The picture's part to show: its corner, and the share that is left out.
@property vec4 crop

@vertex
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec3 vertexNormal;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in vec2 vertexUv;
out vec3 position;
out vec3 normal;
out vec4 colour;
out vec2 uv;
out vec4 clip;

void main() {
    position = (fyrox_instanceData.worldMatrix * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(fyrox_instanceData.worldMatrix) * vertexNormal;
    colour = vertexColour;
    uv = vertexUv;
    clip = fyrox_instanceData.worldViewProjection * vec4(vertexPosition, 1.0);
    gl_Position = clip;
}

@fragment
in vec3 position;
in vec3 normal;
in vec4 colour;
in vec2 uv;
in vec4 clip;
out vec4 FragColor;

float lamp(vec3 at, vec3 n, float reach) {
    vec3 way = at - position;
    float far = dot(way, way);
    float facing = max(dot(n, way) * inversesqrt(far) * 0.75 + 0.25, 0.0);
    float fall = 1.0 + far / (reach * reach);
    return facing / (fall * fall);
}

void main() {
    vec3 n = normalize(normal);
    // Dusk, then the floor lamp, the window, and a ceiling lamp behind the viewer.
    vec3 light = mix(vec3(0.08, 0.06, 0.17), vec3(0.12, 0.12, 0.36), n.y * 0.5 + 0.5);
    light += vec3(1.25, 0.66, 0.22) * lamp(vec3(-4.1, 1.6, -2.1), n, 1.9);
    light += vec3(0.85, 0.36, 0.62) * lamp(vec3(4.1, 1.7, -2.3), n, 1.9);
    light += vec3(1.6, 1.1, 0.62) * lamp(vec3(0.0, 2.0, -0.2), n, 2.4);
    // The fairy lights, as one lamp that slides along the shelf.
    vec3 bulb = vec3(clamp(position.x, -3.2, 3.2), 2.3, -2.62);
    light += vec3(1.5, 0.85, 0.30) * lamp(bulb, n, 0.55);
    vec3 screens = vec3(0.0);
    for (int i = 0; i < properties.cabinets; ++i) {
        vec3 from = position - properties.places[i].xyz;
        float gap = length(max(abs(from - vec3(0.0, 0.8, -0.2)) - vec3(0.45, 1.0, 0.55), 0.0));
        float near = properties.shaded * (1.0 - smoothstep(0.0, 0.4, gap));
        float halo = properties.shaded * smoothstep(0.0, 0.5, from.y) * exp(-3.2 * gap);
        float screen = lamp(properties.places[i].xyz + vec3(0.0, 1.0, 0.95), n, 1.2);
        screens += properties.glows[i].rgb * (screen * (1.0 - 0.8 * near) + 1.5 * halo);
        light *= 1.0 - 0.7 * near;
    }
    // Cabinets and trophies stand out from the room.
    light += (1.0 - properties.shaded) * vec3(0.30, 0.27, 0.22) * max(n.z, 0.3);
    vec3 surface = colour.rgb * S_SRGBToLinear(texture(picture, properties.crop.xy + uv * (1.0 - properties.crop.zw))).rgb;
    vec3 shown = surface * mix(vec3(1.0), light + screens, colour.a);
    vec2 edge = clip.xy / clip.w;
    shown *= properties.brightness * (1.0 - 0.16 * dot(edge, edge));
    FragColor = S_LinearToSRGB(vec4(min(shown, 1.0), 1.0));
}
