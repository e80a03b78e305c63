package upkeep

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

var midnight = time.Date(2026, time.March, 10, 0, 0, 0, 0, time.UTC)

func minute(n int) time.Time { return midnight.Add(time.Duration(n) * time.Minute) }

func everyTenMinutes(values ...float64) []Reading {
	readings := make([]Reading, len(values))
	for i, value := range values {
		readings[i] = Reading{minute(10 * i), value}
	}
	return readings
}

var coldRoom = Limits{Low: new(1.0), High: new(5.0), Minutes: 20}

func TestAnAlarmNeedsReadingsThatStayOutside(t *testing.T) {
	for name, tc := range map[string]struct {
		values  []float64
		ended   []Excursion
		ongoing Excursion
	}{
		"on the limit is within":  {values: []float64{5, 5, 5, 1, 1, 1}},
		"a door opened, and shut": {values: []float64{3, 7, 6, 4}},
		"not long enough yet":     {values: []float64{3, 6, 7}, ongoing: Excursion{Since: minute(10), Worst: 7}},
		"warming":                 {values: []float64{3, 6, 7, 8, 7}, ongoing: Excursion{Since: minute(10), Worst: 8, Alarm: minute(30)}},
		"frozen, then recovered":  {values: []float64{0, -2, 0, 2}, ended: []Excursion{{minute(0), -2, minute(20), minute(30)}}},
	} {
		ended, ongoing := coldRoom.Follow(Excursion{}, everyTenMinutes(tc.values...))
		if !slices.Equal(ended, tc.ended) || ongoing != tc.ongoing {
			t.Errorf("%s: ended %v, ongoing %v", name, ended, ongoing)
		}
	}
}

func TestReadingsGiveTheSameAlarmsHoweverTheyAreBatched(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	values := make([]float64, 2000)
	for i := range values {
		values[i] = random.Float64() * 10
	}
	readings := everyTenMinutes(values...)
	wantEnded, wantOngoing := coldRoom.Follow(Excursion{}, readings)
	if len(wantEnded) == 0 {
		t.Fatal("the sample has no alarm")
	}
	for size := 1; size < 12; size++ {
		var all, ended []Excursion
		var ongoing Excursion
		for batch := range slices.Chunk(readings, size) {
			ended, ongoing = coldRoom.Follow(ongoing, batch)
			all = append(all, ended...)
		}
		if !slices.Equal(all, wantEnded) || ongoing != wantOngoing {
			t.Errorf("batches of %d differ", size)
		}
	}
}

func TestThinningKeepsSpikesAndEnds(t *testing.T) {
	values := make([]float64, 5000)
	values[1234], values[4001] = 99, -99
	readings := everyTenMinutes(values...)
	thinned := Thin(readings, 100)
	for _, i := range []int{0, 1234, 4001, 4999} {
		if !slices.Contains(thinned, readings[i]) {
			t.Errorf("reading %d is lost", i)
		}
	}
	if len(thinned) > 102 || !slices.IsSortedFunc(thinned, func(a, b Reading) int { return a.At.Compare(b.At) }) {
		t.Errorf("%d readings are left, or they are out of order", len(thinned))
	}
}

func TestRecurringWorkKeepsItsDay(t *testing.T) {
	for _, tc := range []struct {
		every             Interval
		start, past, want Day
	}{
		{Interval{1, "month"}, "2026-01-31", "2026-01-31", "2026-02-28"},
		{Interval{1, "month"}, "2026-01-31", "2026-02-28", "2026-03-31"},
		{Interval{1, "year"}, "2024-02-29", "2027-03-01", "2028-02-29"},
		{Interval{2, "week"}, "2026-03-02", "2026-04-01", "2026-04-13"},
		{Interval{3, "month"}, "2026-06-01", "2026-03-10", "2026-06-01"},
		{Interval{1, "day"}, "1900-12-31", "2026-03-10", "2026-03-11"},
	} {
		if got := tc.every.Next(tc.start, tc.past); got != tc.want {
			t.Errorf("every %s from %s, after %s: %s, want %s", tc.every, tc.start, tc.past, got, tc.want)
		}
	}
}

func TestLengthsOfTime(t *testing.T) {
	for written, want := range map[[2]string]Interval{
		{"18", "Months"}: {18, "month"}, {"1,5", "year"}: {18, "month"}, {"2 yrs", "month"}: {2, "year"}, {"P2Y", ""}: {2, "year"},
		{"Semi-annually", ""}: {6, "month"}, {"every 2 weeks", ""}: {2, "week"}, {"1", "Year(s)"}: {1, "year"}, {"0", "year"}: {}, {"", "year"}: {},
		{"2 yrs.", ""}: {2, "year"}, {"6", "Mos."}: {6, "month"},
	} {
		if got, err := ParseInterval(written[0], written[1]); got != want || err != nil {
			t.Errorf("%q: %v, %v", written, got, err)
		}
	}
	for _, unclear := range []string{"12", "biannual", "500 hours", "-1 year", "2.5 months", "1.2.3 years", "9999 years"} {
		if got, err := ParseInterval(unclear, ""); err == nil {
			t.Errorf("%q was read as %v", unclear, got)
		}
	}
}

func TestAWarrantyHoldsThroughItsLastDay(t *testing.T) {
	warranty := Warranty{Start: "2026-03-01"}.Lasting(Interval{1, "year"})
	for day, want := range map[Day]string{"2026-02-28": NotStarted, "2026-03-01": InForce, "2027-02-28": InForce, "2027-03-01": Expired} {
		if got := warranty.On(day); got != want {
			t.Errorf("on %s it is %s, want %s", day, got, want)
		}
	}
	if got := (Warranty{}).Lasting(Interval{1, "year"}).On("2026-03-01"); got != Unknown {
		t.Errorf("with no start it is %s", got)
	}
}

func TestUnits(t *testing.T) {
	for _, tc := range []struct {
		value    float64
		from, to string
		want     float64
	}{{41, "deg F", "°C", 5}, {-40, "ºC", "F", -40}, {2.5, "bar", "kPa", 250}, {360, "m3/h", "l/s", 100}, {7, "ppm", "ppm", 7}} {
		if got, ok := Convert(tc.value, tc.from, tc.to); got != tc.want || !ok {
			t.Errorf("%v %s is %v %s", tc.value, tc.from, got, tc.to)
		}
	}
	for _, pair := range [][2]string{{"bar", "°C"}, {"mW", "MW"}, {"°C", ""}} {
		if _, ok := Convert(1, pair[0], pair[1]); ok {
			t.Errorf("%q were converted", pair)
		}
	}
}

// People enter 9999-12-31 for "never".
func TestASeriesEndsAtTheLastDay(t *testing.T) {
	const never = "9999-12-31"
	if got := (Interval{Count: 1, Unit: "year"}).Next("2020-01-01", never); got != never {
		t.Errorf("the next turn is on %s, want %s", got, never)
	}
}
