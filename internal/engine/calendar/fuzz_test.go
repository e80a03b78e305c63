package calendar

import "testing"

func FuzzATimeIsWrittenAsItWasRead(f *testing.F) {
	f.Add("2026-03-02")
	f.Add("2028-02-29T24:00:00.000+01:00")
	f.Fuzz(func(t *testing.T, text string) {
		read, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(read.String()); again != read {
			t.Errorf("%q is written %q, which gives %v, %v", text, read, again, err)
		}
	})
}
