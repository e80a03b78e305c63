package upkeep

import "testing"

func FuzzAnIntervalIsWrittenAsItWasRead(f *testing.F) {
	f.Add("every 1,5 year(s)", "")
	f.Add("P2Y", "")
	f.Add("3", "quarters")
	f.Fuzz(func(t *testing.T, text, unit string) {
		read, err := ParseInterval(text, unit)
		if err != nil || read == (Interval{}) {
			return
		}
		if again, err := ParseInterval(read.String(), ""); again != read || read.Count < 1 {
			t.Errorf("%q %q is written %q, which gives %v, %v", text, unit, read, again, err)
		}
	})
}
