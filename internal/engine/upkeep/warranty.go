package upkeep

// A Warranty runs from its first day through its last.
type Warranty struct {
	Covers    string `json:"covers,omitempty" maxLength:"80" doc:"Such as parts or labour."`
	Guarantor string `json:"guarantor,omitempty" maxLength:"400"`
	Start     Day    `json:"start,omitempty" format:"date"`
	End       Day    `json:"end,omitempty" format:"date" doc:"Its last day."`
	Term      string `json:"term,omitempty" maxLength:"80" doc:"Its length, if that was given."`
}

// Where a warranty stands on a day.
const (
	InForce    = "in_force"
	Expired    = "expired"
	NotStarted = "not_started"
	Unknown    = "unknown"
)

// Lasting gives the warranty a term and, if it has a start and no end, the end
// that follows: a year from 1 March ends on the last day of February.
func (w Warranty) Lasting(term Interval) Warranty {
	if term.Count == 0 {
		return w
	}
	w.Term = term.String()
	if w.Start != "" && w.End == "" {
		w.End = term.After(w.Start, 1).Plus(-1)
	}
	return w
}

// On says where the warranty stands on a day.
func (w Warranty) On(day Day) string {
	switch {
	case w.Start > day:
		return NotStarted
	case w.End == "":
		return Unknown
	case w.End < day:
		return Expired
	default:
		return InForce
	}
}
