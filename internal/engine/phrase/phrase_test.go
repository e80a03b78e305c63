package phrase

import "testing"

func TestPhrases(t *testing.T) {
	trades := []string{"HVAC", "steel", "concrete"}
	for _, tc := range []struct{ got, want string }{
		{Count(0, "day"), "0 days"},
		{Count(1, "day"), "1 day"},
		{Count(-1, "day"), "-1 day"},
		{Count(2.5, "day"), "2.5 days"},
		{Count(1.001, "day"), "1 day"},
		{Count(-0.001, "day"), "0 days"},
		{List(nil), ""},
		{List(trades[:1]), "HVAC"},
		{List(trades), "HVAC, steel and concrete"},
		{First(3, trades, ", "), "HVAC, steel, concrete"},
		{First(1, trades, ", "), "HVAC and 2 more"},
		{Join(", ", "", "Level 3", "", "Plant room"), "Level 3, Plant room"},
		{Clip("Béton", 5), "Béton"},
		{Clip("Béton armé", 5), "Béto…"},
		{Clip("Béton armé", 7), "Béton…"},
		{Line(" Pour\n\tslab ", 20), "Pour slab"},
		{Code("in_progress"), "in progress"},
		{Capital("étage"), "Étage"},
		{Capital(""), ""},
	} {
		if tc.got != tc.want {
			t.Errorf("got %q, want %q", tc.got, tc.want)
		}
	}
}

func TestStopEndsASentenceOnce(t *testing.T) {
	for text, want := range map[string]string{"": "", "No": "No.", "Acme Inc.": "Acme Inc.", "Why?": "Why?", "cut…": "cut…", "Denied.\n": "Denied."} {
		if got := Stop(text); got != want {
			t.Errorf("Stop(%q) = %q, want %q", text, got, want)
		}
	}
}
