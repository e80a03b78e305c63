package remote

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/format/bcf"
)

// The kinds of write.
const (
	RFI         = "rfi"
	ChangeEvent = "change_event"
	Issue       = "issue"
	Comment     = "comment"
	Topic       = "topic"
	Forecast    = "forecast"
)

// Content is what a person approved for sending.
type Content struct {
	Kind  string `json:"kind"`
	Title string `json:"title,omitempty"`
	Text  string `json:"text,omitempty"`
	// Target is the vendor's id of the record that is added to, and Basis its
	// revision as the approver saw it.
	Target string `json:"target,omitempty"`
	Basis  string `json:"basis,omitempty"`

	Activities []ActivityEdit `json:"activities,omitempty"`
	Links      []LinkEdit     `json:"links,omitempty"`
}

// A Write is content on its way.
type Write struct {
	Content
	Topic bcf.Topic
	// Key is ours, and goes into the vendor's record so that it can be found again.
	Key    string
	Queued time.Time
	// Resumed is set if an earlier try may have left a part behind.
	Resumed bool
	// Overwrite is set once a person has seen a Conflict and said to go ahead.
	Overwrite bool
}

// Made is the vendor's record of a write.
type Made struct {
	ID     string `json:"id"`
	Number string `json:"number,omitempty"`
	Link   string `json:"link,omitempty"`
}

// A Conflict is the error that the vendor's value has changed since the approval.
type Conflict struct{ What string }

func (c *Conflict) Error() string { return c.What }

// An ActivityEdit adds an activity to a schedule, or changes one.
type ActivityEdit struct {
	Code string `json:"code"`
	Name string `json:"name"`
	// Beside is set for a new activity: the one whose WBS and calendar it takes.
	Beside   string      `json:"beside,omitempty"`
	Hours    float64     `json:"hours"`
	WasHours float64     `json:"was_hours"`
	Limits   []DateLimit `json:"limits,omitempty"`
}

// A DateLimit is a constraint. Its dates are wall-clock readings, in LocalTime.
type DateLimit struct {
	Secondary bool   `json:"secondary,omitempty"`
	Type      string `json:"type"`
	Date      string `json:"date"`
	WasDate   string `json:"was_date,omitempty"`
}

// LocalTime is the layout of a time without a zone.
const LocalTime = "2006-01-02T15:04:05"

// A LinkEdit adds a relationship, or changes its lag.
type LinkEdit struct {
	From     string  `json:"from"`
	To       string  `json:"to"`
	Type     string  `json:"type"`
	New      bool    `json:"new,omitempty"`
	Hours    float64 `json:"hours"`
	WasHours float64 `json:"was_hours"`
}
