// Package crontab reads schedules as the system's cron does. To robfig/cron it adds Sunday as 7,
// and times of day that run once even when the clocks change.
package crontab

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

const (
	timeFields = 5 // minute, hour, day, month, day of the week
	lateSunday = 7
	everyHour  = 1<<24 - 1      // as cron.SpecSchedule's set of bits
	maxOffset  = 15 * time.Hour // no time zone is further ahead of UTC
)

// Parse reads five fields, or a word such as @daily. TZ=ZONE may come first.
func Parse(spec string) (cron.Schedule, error) {
	fields := strings.Fields(spec)
	if len(fields) == 1 && strings.Contains(spec, "TZ=") {
		return nil, errors.New("it has only a time zone")
	}
	if len(fields) >= timeFields {
		days := strings.Split(fields[len(fields)-1], ",")
		for i := range days {
			days[i] = withSundayAsZero(days[i])
		}
		fields[len(fields)-1] = strings.Join(days, ",")
	}
	schedule, err := cron.ParseStandard(strings.Join(fields, " "))
	// What runs in every hour goes on running in every hour that passes.
	if times, is := schedule.(*cron.SpecSchedule); is && times.Hour&everyHour != everyHour {
		zone := times.Location
		times.Location = time.UTC
		return timesOfDay{readings: times, zone: zone}, nil
	}
	return schedule, err
}

var (
	endsOnSeven = regexp.MustCompile(`^(?:(\w+)-)?0*7(?:/(\d{1,2}))?$`)
	dayNames    = []string{"sun", "mon", "tue", "wed", "thu", "fri", "sat"}
)

// withSundayAsZero spells out a range of days that ends on 7: "3-7/2" becomes "3,5,0".
// Anything else is left for the parser to take or refuse.
func withSundayAsZero(days string) string {
	parts := endsOnSeven.FindStringSubmatch(days)
	if parts == nil {
		return days
	}
	first, err := strconv.Atoi(cmp.Or(parts[1], "7"))
	if err != nil {
		first = slices.Index(dayNames, strings.ToLower(parts[1]))
	}
	step, _ := strconv.Atoi(cmp.Or(parts[2], "1")) // the pattern lets only digits through
	if first < 0 || first > lateSunday || step == 0 {
		return days
	}
	var list []string
	for day := first; day <= lateSunday; day += step {
		list = append(list, strconv.Itoa(day%lateSunday))
	}
	return strings.Join(list, ",")
}

// timesOfDay runs when a zone's clocks first reach or pass each of its times.
type timesOfDay struct {
	readings cron.Schedule // of the clocks, written as times in UTC, where none is skipped or repeated
	zone     *time.Location
}

// Next returns the first run after a moment, or the zero time if there is none.
func (s timesOfDay) Next(after time.Time) time.Time {
	for due := s.readings.Next(s.reading(after)); !due.IsZero(); due = s.readings.Next(due) {
		moment := due.Add(-maxOffset)
		for s.reading(moment).Before(due) {
			moment = moment.Add(time.Minute)
		}
		if moment.After(after) {
			return moment.In(after.Location())
		}
	}
	return time.Time{}
}

// reading returns what the zone's clocks show at a moment.
func (s timesOfDay) reading(moment time.Time) time.Time {
	_, offset := moment.In(s.zone).Zone()
	return moment.UTC().Add(time.Duration(offset) * time.Second)
}
