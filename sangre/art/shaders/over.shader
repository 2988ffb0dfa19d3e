// Sprites that nothing hides.
@depth none
@include sprite.shader
