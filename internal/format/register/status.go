package register

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// Blank names an empty status in [Options.Statuses].
const Blank = "(blank)"

// vocabulary lists the statuses whose meaning is the same on every project.
func vocabulary(kind Kind) map[readiness.Outcome]string {
	switch kind {
	case Drawings:
		return map[readiness.Outcome]string{
			readiness.Met:       "For construction,Issued for construction,Approved for construction,Construction,Construction issue,IFC,AFC",
			readiness.Pending:   "For review,For comment,For approval,For information,For coordination,For tender,For bid,For permit,Preliminary,Draft,S0,S1,S2,S3,S4,S5",
			readiness.NotMet:    "Not for construction,Superseded,Rejected,On hold",
			readiness.Withdrawn: "Withdrawn,Void,Obsolete,Cancelled,Canceled",
		}
	case Inspections:
		return map[readiness.Outcome]string{
			readiness.Met:     "Passed,Pass,Accepted",
			readiness.Pending: "Scheduled,Requested,Open,Pending,In progress,In review," + Blank,
			readiness.NotMet:  "Failed,Fail,Rejected,Partial,Partial pass,Passed with conditions,Closed,Not ready,Cancelled,Canceled",
		}
	case Submittals:
		return map[readiness.Outcome]string{
			readiness.Met:          "Approved,Reviewed,No exceptions taken,A",
			readiness.MetWithNotes: "Approved as noted,Furnish as noted,Approved as corrected,Make corrections noted,AAN",
			readiness.Pending:      "Pending,Submitted,Open,Draft,In review,Under review," + Blank,
			readiness.NotMet:       "Revise and resubmit,Revise & resubmit,R&R,Rejected,For record only,Closed",
			readiness.Withdrawn:    "Void,Withdrawn",
		}
	case RFIs:
		return map[readiness.Outcome]string{
			readiness.Met:       "Answered",
			readiness.Pending:   "Open,Draft,Submitted,Pending,Overdue," + Blank,
			readiness.NotMet:    "Closed",
			readiness.Withdrawn: "Void,Withdrawn,Duplicate,Closed-Draft,Cancelled,Canceled",
		}
	case Deliveries:
		return map[readiness.Outcome]string{
			readiness.Met:       "Received,Delivered,Checked,On site,At the workface,Complete",
			readiness.Pending:   "Ordered,Released,Shipped,In transit,Open," + Blank,
			readiness.NotMet:    "Partial,Damaged,Rejected,Refused,Back-ordered",
			readiness.Withdrawn: "Cancelled,Canceled,Void",
		}
	case Acceptances:
		return map[readiness.Outcome]string{
			readiness.Met:       "Accepted,Approved,Passed,Pass,Signed off," + Blank,
			readiness.Pending:   "Pending,Open,Requested,In review",
			readiness.NotMet:    "Rejected,Not accepted,Failed,Fail,Partial",
			readiness.Withdrawn: "Withdrawn,Void,Taken back",
		}
	default:
		return nil
	}
}

func meaningsOf(kind Kind, own map[string]readiness.Outcome) map[string]readiness.Outcome {
	meanings := map[string]readiness.Outcome{}
	for outcome, labels := range vocabulary(kind) {
		for label := range strings.SplitSeq(labels, ",") {
			meanings[table.Fold(label)] = outcome
		}
	}
	for label, outcome := range own {
		meanings[table.Fold(label)] = outcome
	}
	return meanings
}

// Meaning says what a status means in a kind of register, or "" if that is not
// known. The project's own meanings come first.
func Meaning(kind Kind, status string, own map[string]readiness.Outcome) readiness.Outcome {
	return meaningsOf(kind, own)[statusKey(status)]
}

// Normaliser returns a function that does to a record from a connector what
// reading does to a row: it spells ids one way and finds the outcome.
func Normaliser(kind Kind, own map[string]readiness.Outcome) func(readiness.Record) readiness.Record {
	meanings := meaningsOf(kind, own)
	return func(record readiness.Record) readiness.Record {
		record.Kind, record.Number = kind.RecordKind(), ID(record.Number)
		record.Packages = slices.Clone(record.Packages)
		for i, id := range record.Packages {
			record.Packages[i] = ID(id)
		}
		if record.Outcome == "" {
			record.Outcome = meanings[statusKey(record.Status)]
			if kind == RFIs {
				goByAnswer(&record)
			}
		}
		return record
	}
}

// goByAnswer looks past an RFI's workflow: an open one may hold its answer, and a
// closed one may lack it.
func goByAnswer(rfi *readiness.Record) {
	switch {
	case rfi.Outcome == readiness.Withdrawn:
	case IsAnswer(rfi.Text):
		rfi.Outcome = readiness.Met
	case rfi.Text != "":
		rfi.Outcome = readiness.Pending
	}
}

// statusKey keeps a question mark, since "Passed?" is no pass.
func statusKey(label string) string {
	return table.Fold(cmp.Or(label, Blank)) + strings.Repeat("?", strings.Count(label, "?"))
}

func (r *reader) outcome(label string) readiness.Outcome {
	key := statusKey(label)
	if r.seen[key] == nil {
		r.seen[key] = &Status{Label: cmp.Or(label, Blank), Outcome: r.meanings[key]}
	}
	r.seen[key].Rows++
	return r.meanings[key]
}

// IsAnswer tells an RFI's answer from a promise of one.
func IsAnswer(response string) bool {
	folded := table.Fold(response)
	for _, deferral := range []string{"forthcoming", "tofollow", "willbeissued", "tobeissued", "willfollow", "underreview", "willadvise"} {
		if strings.Contains(folded, deferral) {
			return false
		}
	}
	return !slices.Contains([]string{"", "tbd", "tbc", "na", "none", "pending"}, folded)
}
