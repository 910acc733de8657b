package marker

// Doubts explains each status of an origin but "clear".
var Doubts = map[string]string{
	"pinned":        "pinned by a correction",
	"one vote":      "only one vote, so it counts in no statistics",
	"self-proposed": "self-proposed: only the paper itself says so, so it counts in no statistics",
	"close":         "the vote is too close to call",
	"tie":           "the vote is a tie",
	"scattered":     "papers cite many different works for it",
	"thin":          "too few of its users cite any one work for it",
	"too late":      "it was in use well before the works that are cited for it",
	"uncited":       "no paper cites anything for it",
}

// GeneralTerm explains a marker that is general.
const GeneralTerm = "a general term and not a name, so it counts in no ranking or statistics"
