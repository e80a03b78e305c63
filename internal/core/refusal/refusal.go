// Package refusal is how Holdpoint says no. A refusal changes nothing, and
// tells the caller what would work. Any other error means Holdpoint failed.
package refusal

import (
	"errors"
	"fmt"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Code is the part of a refusal that programs match on.
type Code string

// The codes. The list is part of the public contract.
const (
	InvalidInput       Code = "invalid_input"
	NotFound           Code = "not_found"
	Forbidden          Code = "forbidden"
	PersonOnly         Code = "person_only"
	WrongPhase         Code = "wrong_phase"
	StaleVersion       Code = "stale_version"
	PreconditionFailed Code = "precondition_failed"
	RuleBroken         Code = "rule_broken"
	ApprovalRequired   Code = "approval_required"
	ApprovalLapsed     Code = "approval_lapsed"
	AlreadyApplied     Code = "already_applied"
	Declined           Code = "declined"
	NobodyAnswered     Code = "nobody_answered"
	SourceUnavailable  Code = "source_unavailable"
	TooLarge           Code = "too_large"
	RateLimited        Code = "rate_limited"
)

// usualNext is the way forward when a refusal names no better one.
var usualNext = map[Code]string{
	InvalidInput:       "Correct this and send the call again.",
	NotFound:           "List what exists, and use an id from that list.",
	Forbidden:          "Ask the project's manager to do this, or to change your role.",
	PersonOnly:         "Ask your person to do this on the page.",
	WrongPhase:         "Read the item again to see which tools are valid now.",
	StaleVersion:       "Read the item again, and send the version that the read returns.",
	PreconditionFailed: "Put this right first, then send the call again.",
	RuleBroken:         "Send one of the fixes, or change the request so that it keeps the rule.",
	ApprovalRequired:   "Wait for a person to approve it on the page.",
	ApprovalLapsed:     "Review what changed, and propose it again.",
	AlreadyApplied:     "Nothing more is needed: it has taken effect once.",
	Declined:           "Respect the answer, and look for another way.",
	NobodyAnswered:     "This is not a no. Send the same call later to collect the answer.",
	SourceUnavailable:  "Try again once the source is back.",
	TooLarge:           "Send less at a time.",
	RateLimited:        "Wait a second and send the call again.",
}

// A Refusal is a "no" that the caller can act on.
type Refusal struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	Next    string `json:"next"`
	Fixes   []Fix  `json:"fixes,omitempty"`
	// Details holds what a rule measured and required, for programs.
	Details any `json:"details,omitempty"`
}

// A Fix is a call that the server has checked, ready to send.
type Fix struct {
	Label     string         `json:"label,omitempty"`
	Action    string         `json:"action"`
	Arguments map[string]any `json:"arguments"`
}

// New returns a refusal whose message names the record and the cause.
func New(code Code, format string, args ...any) *Refusal {
	return &Refusal{Code: code, Message: sentence(format, args...), Next: usualNext[code]}
}

// Then sets what the caller should do next.
func (r *Refusal) Then(format string, args ...any) *Refusal {
	r.Next = sentence(format, args...)
	return r
}

// sentence drops the format's full stop where the last argument brings its own.
func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	if !strings.HasSuffix(format, ".") {
		return text
	}
	return phrase.Stop(strings.TrimSuffix(text, "."))
}

// WithFixes adds calls that would be accepted.
func (r *Refusal) WithFixes(fixes ...Fix) *Refusal {
	r.Fixes = append(r.Fixes, fixes...)
	return r
}

// WithDetails adds figures for programs.
func (r *Refusal) WithDetails(details any) *Refusal {
	r.Details = details
	return r
}

func (r *Refusal) Error() string { return r.Message }

// From returns the refusal in err, if it holds one.
func From(err error) (*Refusal, bool) { return errors.AsType[*Refusal](err) }

// Is reports whether err is a refusal with the given code.
func Is(err error, code Code) bool {
	r, ok := From(err)
	return ok && r.Code == code
}
