package crontab

import (
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

// runs lists the next runs of a schedule, in the zone of the moment that they follow.
func runs(t *testing.T, spec string, after time.Time, count int, layout string) string {
	t.Helper()
	schedule, err := Parse(spec)
	if err != nil {
		t.Fatalf("%s: %v", spec, err)
	}
	var times []string
	for range count {
		after = schedule.Next(after)
		times = append(times, after.Format(layout))
	}
	return strings.Join(times, ", ")
}

func TestSundayIsAlsoSeven(t *testing.T) {
	monday := time.Date(2026, time.June, 1, 0, 0, 0, 0, time.UTC)
	for days, want := range map[string]string{
		"7":       "Sun, Sun, Sun, Sun",
		"7-7":     "Sun, Sun, Sun, Sun",
		"0,7":     "Sun, Sun, Sun, Sun",
		"7,3":     "Wed, Sun, Wed, Sun",
		"5-7":     "Fri, Sat, Sun, Fri",
		"Fri-7":   "Fri, Sat, Sun, Fri",
		"0-7":     "Mon, Tue, Wed, Thu",
		"1-7/2":   "Mon, Wed, Fri, Sun",
		"2-7/2":   "Tue, Thu, Sat, Tue",
		"1,4-7/3": "Mon, Thu, Sun, Mon",
		"1-5/7":   "Mon, Mon, Mon, Mon",
	} {
		if got := runs(t, "TZ=UTC 7 7 * * "+days, monday, 4, "Mon"); got != want {
			t.Errorf("%s runs on %s, want %s", days, got, want)
		}
	}
}

func TestBadSchedulesAreRefused(t *testing.T) {
	bad := []string{"", "TZ=UTC", "TZ=UTC ", "0 0 * * 8", "0 0 * * 17", "0 0 * * 8-7", "0 0 * * x-7", "0 0 * * 1-7/0", "0 0 * 7"}
	for _, spec := range bad {
		if _, err := Parse(spec); err == nil {
			t.Errorf("%q is taken", spec)
		}
	}
}

func TestClockChanges(t *testing.T) {
	for _, c := range []struct{ zone, day, spec, want string }{
		{zone: "Europe/Berlin", day: "2026-03-29", spec: "30 2 * * *", want: "29 03:00 CEST, 30 02:30 CEST, 31 02:30 CEST"},
		{zone: "Europe/Berlin", day: "2026-10-25", spec: "30 2 * * *", want: "25 02:30 CEST, 26 02:30 CET, 27 02:30 CET"},
		{zone: "America/New_York", day: "2026-03-08", spec: "0,30 2 * * *", want: "08 03:00 EDT, 09 02:00 EDT, 09 02:30 EDT"},
		{zone: "America/New_York", day: "2026-11-01", spec: "0,30 1 * * *", want: "01 01:00 EDT, 01 01:30 EDT, 02 01:00 EST"},
		{zone: "America/New_York", day: "2026-11-01", spec: "@hourly", want: "01 01:00 EDT, 01 01:00 EST, 01 02:00 EST"},
		{zone: "Pacific/Kiritimati", day: "2026-06-01", spec: "@daily", want: "02 00:00 +14, 03 00:00 +14, 04 00:00 +14"},
	} {
		zone, err := time.LoadLocation(c.zone)
		if err != nil {
			t.Fatal(err)
		}
		midnight, err := time.ParseInLocation(time.DateOnly, c.day, zone)
		if err != nil {
			t.Fatal(err)
		}
		if got := runs(t, "TZ="+c.zone+" "+c.spec, midnight, 3, "02 15:04 MST"); got != c.want {
			t.Errorf("%s in %s runs at %s, want %s", c.spec, c.zone, got, c.want)
		}
	}
}

func TestADayThatNeverComes(t *testing.T) {
	if got := runs(t, "0 0 30 2 *", time.Now(), 1, time.DateOnly); got != "0001-01-01" {
		t.Errorf("30 February comes on %s", got)
	}
}
