package cpm

// Type is the kind of an activity.
type Type uint8

// The activity types.
const (
	Task Type = iota
	ResourceDependent
	StartMilestone
	FinishMilestone
	LevelOfEffort
	WBSSummary
)

func (t Type) String() string {
	return [...]string{"task", "resource_dependent", "start_milestone", "finish_milestone", "level_of_effort", "wbs_summary"}[t]
}

// Milestone reports whether the type is an instant.
func (t Type) Milestone() bool { return t == StartMilestone || t == FinishMilestone }

// Spans reports whether the type takes its dates from other work and drives nothing.
func (t Type) Spans() bool { return t == LevelOfEffort || t == WBSSummary }

// Status is how far an activity has got.
type Status uint8

// The statuses.
const (
	NotStarted Status = iota
	InProgress
	Complete
)

func (s Status) String() string { return [...]string{"not_started", "in_progress", "complete"}[s] }

// LinkType says which ends of two activities a link joins.
type LinkType uint8

// The link types: finish or start of the predecessor, then of the successor.
const (
	FS LinkType = iota
	SS
	FF
	SF
)

func (t LinkType) String() string { return [...]string{"FS", "SS", "FF", "SF"}[t] }

// FromStart reports whether the link leaves the predecessor's start.
func (t LinkType) FromStart() bool { return t == SS || t == SF }

// ToStart reports whether the link holds the successor's start.
func (t LinkType) ToStart() bool { return t == FS || t == SS }

// NewLinkType returns the type that joins the given ends.
func NewLinkType(fromStart, toStart bool) LinkType {
	switch {
	case fromStart && toStart:
		return SS
	case fromStart:
		return SF
	case toStart:
		return FS
	default:
		return FF
	}
}

// ConstraintType is the way in which a date binds an activity.
type ConstraintType uint8

// The constraint types. The last two are MS Project's.
const (
	Unconstrained ConstraintType = iota
	StartOnOrAfter
	FinishOnOrAfter
	StartOnOrBefore
	FinishOnOrBefore
	StartOn
	FinishOn
	MandatoryStart
	MandatoryFinish
	AsLateAsPossible
	// Deadline caps the late finish and never moves work.
	Deadline
	// ManualStart fixes the early dates and leaves the late ones to logic.
	ManualStart
)

// String returns the name that P6 shows.
func (t ConstraintType) String() string {
	return [...]string{
		"", "Start On or After", "Finish On or After", "Start On or Before", "Finish On or Before",
		"Start On", "Finish On", "Mandatory Start", "Mandatory Finish", "As Late As Possible",
		"Deadline", "Manually Scheduled",
	}[t]
}

// CapsLateDates reports whether the constraint limits how late work may be.
func (t ConstraintType) CapsLateDates() bool {
	return (t >= StartOnOrBefore && t <= MandatoryFinish) || t == Deadline
}

// OnStart reports whether the constraint's date is a start.
func (t ConstraintType) OnStart() bool {
	return t == StartOnOrAfter || t == StartOnOrBefore || t == StartOn || t == MandatoryStart || t == ManualStart
}

// ProgressMode says what happens to work that started out of sequence.
type ProgressMode uint8

// The progress modes.
const (
	RetainedLogic ProgressMode = iota
	ProgressOverride
	ActualDates
)

func (m ProgressMode) String() string {
	return [...]string{"Retained Logic", "Progress Override", "Actual Dates"}[m]
}

// LagCalendar says on whose calendar a lag is counted.
type LagCalendar uint8

// The lag calendars.
const (
	LagOnPredecessor LagCalendar = iota
	LagOnSuccessor
	LagOn24Hours
	LagOnProject
)

func (c LagCalendar) String() string {
	return [...]string{"Predecessor Activity Calendar", "Successor Activity Calendar", "24 Hour Calendar", "Project Default Calendar"}[c]
}

// FloatType says which float is the total float.
type FloatType uint8

// The float types.
const (
	FinishFloat FloatType = iota
	StartFloat
	SmallestFloat
)
