package marker

// Doubts says of each status of an origin but "clear" what the votes are like.
var Doubts = map[string]string{
	"pinned":        "pinned by a correction",
	"none":          "a correction says that it has none",
	"one vote":      "only one vote",
	"self-proposed": "self-proposed: only the paper itself says so",
	"close":         "the vote is too close to call",
	"tie":           "the vote is a tie",
	"scattered":     "papers cite many different works for it",
	"thin":          "too few of its users cite any one work for it",
	"too late":      "it was in use well before the works that are cited for it",
	"uncited":       "no paper cites anything for it",
}

// Sure reports whether an origin with this status counts in statistics.
func Sure(status string) bool { return status == "clear" || status == "pinned" }

// Settled reports whether the atlas has no say in an origin with this status.
func Settled(status string) bool { return Sure(status) || status == "none" }

// ExplainStatus adds to the doubt of a status what follows from it, where an origin is named all the same.
func ExplainStatus(status string) string {
	if status == "one vote" || status == "self-proposed" {
		return Doubts[status] + ", so it counts in no statistics"
	}
	return Doubts[status]
}

// GeneralTerm explains a marker that is general.
const GeneralTerm = "a general term and not a name, so it counts in no ranking or statistics"
