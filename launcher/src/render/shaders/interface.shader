(
    name: "Interface",
    resources: [
        (name: "fyrox_widgetTexture", kind: Texture(kind: Sampler2D, fallback: White), binding: 0),
        (name: "fyrox_widgetData", kind: PropertyGroup([]), binding: 0),
    ],
    disabled_passes: ["GBuffer", "DirectionalShadow", "PointShadow", "SpotShadow"],
    passes: [
        (
            name: "Forward",
            vertex_shader: r#"
                layout(location = 0) in vec2 vertexPosition;
                layout(location = 1) in vec2 vertexUv;
                layout(location = 2) in vec4 vertexColour;
                out vec2 uv;
                out vec4 colour;

                void main() {
                    uv = vertexUv;
                    colour = vertexColour;
                    gl_Position = fyrox_widgetData.projectionMatrix * vec4(vertexPosition, 0.0, 1.0);
                }
            "#,
            fragment_shader: r#"
                in vec2 uv;
                in vec4 colour;
                out vec4 fragColor;

                void main() {
                    vec4 ink = colour * texture(fyrox_widgetTexture, uv);
#if OPAQUE
                    fragColor = vec4(ink.rgb, 1.0);
#else
                    // egui premultiplies alpha, and the engine always multiplies by it again.
                    float alpha = max(max(ink.a, ink.r), max(ink.g, ink.b));
                    fragColor = vec4(ink.rgb / max(alpha, 1e-4), alpha);
#endif
                }
            "#,
        ),
    ],
)
