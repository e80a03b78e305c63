package table

import "time"

// ParseClock reads one time of day that stands alone, such as either end of
// "07:00-15:30", in the spellings that [Row.Clock] takes from text.
func ParseClock(s string) (clock time.Duration, ok bool) { return scanClock(tidy(s)) }
