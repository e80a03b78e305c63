package calendar

import (
	"math/rand/v2"
	"testing"
	"time"
)

func TestPositionsAgreeWithCountingEveryMinute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	shifts := func() (day []Shift) {
		for range random.IntN(3) {
			day = append(day, Between(Minutes(random.IntN(48)*30), Minutes(random.IntN(48)*30))...)
		}
		return day
	}
	first := Date(2026, 3, 2, 0, 0)
	for range 15 {
		d := Standard()
		for _, weekday := range random.Perm(7)[:4] {
			d.Week[weekday] = shifts()
		}
		for range random.IntN(8) {
			d.Except(first.Day()+Day(15+random.IntN(20)), shifts())
		}
		c := New(&d)
		position := c.Position(first)
		for now := first; now < first+50*dayMinutes; now++ {
			if got := c.Position(now); got != position {
				t.Fatalf("position at %s is %d, counted %d", now, got, position)
			}
			worked := false
			for _, shift := range d.On(now.Day()) {
				clock := Minutes(now % dayMinutes)
				worked = worked || (shift.From <= clock && clock < shift.To)
			}
			if !worked {
				continue
			}
			if c.StartAt(position) != now || c.FinishAt(position+1) != now+1 {
				t.Fatalf("the minute at %s is placed at %s to %s", now, c.StartAt(position), c.FinishAt(position+1))
			}
			position++
		}
	}
}

func TestACalendarWithoutWorkStillEndsEveryDuration(t *testing.T) {
	start := Date(2026, 3, 2, 8, 0)
	if got, want := New(&Definition{}).Add(start, 16*Hour), Date(2026, 3, 3, 17, 0); got != want {
		t.Errorf("two days end at %s, want %s", got, want)
	}
}

func TestDaylightSavingMovesNothing(t *testing.T) {
	chicago, err := time.LoadLocation("America/Chicago")
	if err != nil {
		t.Skip(err)
	}
	d := Continuous()
	saturday := FromTime(time.Date(2026, 3, 7, 8, 0, 0, 0, chicago))
	if got := New(&d).Add(saturday, FullDay).In(chicago); got.Day() != 8 || got.Hour() != 8 {
		t.Errorf("a day after 08:00 on 7 March is %s", got)
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"2026-03-02": "2026-03-02T00:00", "2026-03-02 08:30": "2026-03-02T08:30", "2026-03-02T08:30:00-06:00": "2026-03-02T08:30",
		"2026-03-02T24:00:00": "2026-03-03T00:00", "2028-02-29 00:00": "2028-02-29T00:00",
		"2026-02-29": "", "2026-13-01": "", "2026-03-02 08:00 PM": "", "02/03/2026": "", "2026-03-02 25:00": "",
	} {
		if got, err := Parse(text); got.String() != want || (err != nil) != (want == "") {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}
