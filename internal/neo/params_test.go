package neo

import (
	"reflect"
	"testing"
)

func TestParamsOfNamesFieldsAndTakesEmptyOnesForNull(t *testing.T) {
	type row struct {
		ID         string   `neo:"id"`
		OriginYear int      `neo:",null"`
		Voters     []string `neo:",null"`
		Type       string   `neo:",null"`
		Papers     int
	}
	want := Params{"id": "a", "originYear": nil, "voters": nil, "type": "loss", "papers": 0}
	if got := ParamsOf(row{ID: "a", Voters: []string{}, Type: "loss"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}
