package history

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/markergraph/markergraph/graph"
)

func timeOf(run string) time.Time {
	at, _ := time.Parse(graph.RunLayout, run)
	return at
}

// dateLayouts leave out 01/02/2027, which is in January to some and in February to others.
var dateLayouts = []string{
	"2006-1-2", "2006/1/2", "2006.1.2", "20060102", "2006-1", "2006", "2.1.2006",
	time.RFC3339, "2006-1-2T15:04Z07:00", "2006-1-2T15:04:05", "2006-1-2T15:04", "2006-1-2 15:04:05", "2006-1-2 15:04",
	"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "Jan 2006", "January 2006",
}

// ParseSince returns the first moment that counts. A date counts from its start, in the zone of now. A run itself does not count.
func ParseSince(text string, now time.Time) (time.Time, error) {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, ",", " ")), " ")
	if at := timeOf(text); !at.IsZero() {
		return at.Add(time.Microsecond), nil
	}
	for _, layout := range dateLayouts {
		if at, err := time.ParseInLocation(layout, text, now.Location()); err == nil {
			return at, nil
		}
	}
	if days, found := daysAgo(strings.ToLower(text)); found {
		return time.Date(now.Year(), now.Month(), now.Day()-days, 0, 0, 0, 0, now.Location()), nil
	}
	return time.Time{}, fmt.Errorf("%q is no date or run; write it as 2027-01-31, yesterday or 7d, or as `markergraph runs` names a run", text)
}

func daysAgo(text string) (days int, found bool) {
	const week = 7
	if days, found = map[string]int{"today": 0, "yesterday": 1}[text]; found {
		return days, true
	}
	text = strings.TrimSuffix(text, " ago")
	unit := strings.TrimLeft(text, "0123456789")
	n, err := strconv.ParseUint(strings.TrimSuffix(text, unit), 10, 16)
	length := map[string]int{"d": 1, "day": 1, "days": 1, "w": week, "week": week, "weeks": week}[strings.TrimSpace(unit)]
	return int(n) * length, err == nil && length > 0
}
