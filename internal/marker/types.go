package marker

// The types of methods.
const (
	Model     = "model"     // a network, a trained model, or a whole system that papers compare with
	Technique = "technique" // a procedure or an algorithm, such as an augmentation, a way of training, or a search
	Layer     = "layer"     // a building block of networks, such as an activation, a normalisation, pooling or dropout
	Loss      = "loss"      // an objective, a penalty, or a divergence
	Optimiser = "optimiser" // what updates weights, with its schedules and settings
	Software  = "software"  // a library or a program
)

// Family returns the type with which one is clustered, and from which it may descend. Models and techniques are one family,
// since papers compare and combine them as wholes. Each other type is its own.
func Family(methodType string) string {
	if methodType == Technique {
		return Model
	}
	return methodType
}

// Types lists the types of methods.
var Types = [...]string{Model, Technique, Layer, Loss, Optimiser, Software}
