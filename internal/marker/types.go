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

// Types lists the types of methods.
var Types = [...]string{Model, Technique, Layer, Loss, Optimiser, Software}
