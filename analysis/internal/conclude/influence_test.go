package conclude

import "testing"

func TestEarliestScene(t *testing.T) {
	in := func(scene string, year, papers int) sceneUsers {
		return sceneUsers{Scene: scene, Year: year, Papers: papers}
	}
	for name, c := range map[string]struct {
		users []sceneUsers
		want  string
	}{
		"no users":                        {want: ""},
		"later crowds do not count":       {users: []sceneUsers{in("eyes", 2015, 3), in("text", 2016, 90)}, want: "eyes"},
		"a year counts as a whole":        {users: []sceneUsers{in("eyes", 2015, 3), in("text", 2015, 4)}, want: "text"},
		"a stray does not decide":         {users: []sceneUsers{in("eyes", 2015, 1), in("text", 2016, 4)}, want: "text"},
		"of equals, the earlier one wins": {users: []sceneUsers{in("text", 2015, 2), in("eyes", 2016, 2)}, want: "text"},
	} {
		if got := earliestScene(c.users); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
