package demo

import (
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
)

func TestTheScheduleTellsItsStoryOnAnyDay(t *testing.T) {
	for offset := range 10 {
		today := time.Date(2026, 12, 23+offset, 22, 0, 0, 0, time.UTC)
		files, err := Schedules(today)
		if err != nil {
			t.Fatal(err)
		}
		file, err := schedfile.Read("latest", files[len(files)-1].Data, schedfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		r, err := cpm.Compute(file.Schedule)
		if err != nil {
			t.Fatal(err)
		}
		pour, _ := r.Find(pourCode)
		duct, _ := r.Find("A4110")
		framing, _ := r.Find("A4100")
		if r.Dates[pour].Start.Day() != calendar.FromTime(today).Day()+1 || r.Days(duct, r.Dates[duct].TotalFloat) != 2 || !r.Dates[framing].Longest {
			t.Errorf("on %s: %s %s", today.Format(time.DateOnly), r.Explain(pour), r.Explain(duct))
		}
	}
}
