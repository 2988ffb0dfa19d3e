// For the highest quality.
#define FINE
@include rock.shader
