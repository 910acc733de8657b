package neo

import (
	"strings"
	"testing"
)

func TestAStageCannotReadALayerThatItDoesNotDeclare(t *testing.T) {
	db := (&DB{config: &Config{Queries: func(name string) string { return name }}}).Reading(Origins)
	for query, refused := range map[string]string{
		"MATCH (m:Marker {effective: true})-[:ORIGINATES_IN]->(o) RETURN o.title AS scene": "",
		"// no :REPORTS here\nMATCH (m:Marker)\nREMOVE m.cluster":                          "",
		"MATCH (p)-[:USES|REPORTS]->(d) RETURN d":                                          "scores",
		"MATCH (p:Paper) RETURN p.scene":                                                   "clusters",
		"MATCH (m:Marker {kind: 'method', leading: true}) RETURN m":                        "counts",
	} {
		if _, err := db.text(query); (err == nil) != (refused == "") || err != nil && !strings.Contains(err.Error(), "layer "+refused) {
			t.Errorf("%s: %v", query, err)
		}
	}
}
