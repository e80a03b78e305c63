package lookahead

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// A Blocker is one of the gate's reasons, with who must clear it and by when.
type Blocker struct {
	readiness.Reason
	Owner    string `json:"owner" doc:"Who must clear it: a name if one is on record, or else a role."`
	NeededBy string `json:"needed_by,omitempty" doc:"The constraint's own date, or else the package's start."`
}

// Who must clear a reason for which no name is on record.
const (
	theSuperintendent = "the superintendent"
	theDesignTeam     = "the design team"
)

func (s *site) blockers(st *standing) []Blocker {
	var blockers []Blocker
	for _, reason := range st.verdict.Reasons {
		blocker := Blocker{Reason: reason, Owner: st.ownerOf(reason), NeededBy: isoDay(s.c, st.plan.Start)}
		if at := slices.IndexFunc(st.facts.Constraints, func(k readiness.Constraint) bool { return k.ID == reason.Evidence }); at >= 0 {
			constraint := st.facts.Constraints[at]
			blocker.Owner = cmp.Or(constraint.Owner, blocker.Owner)
			blocker.NeededBy = cmp.Or(isoDay(s.c, constraint.NeededBy), blocker.NeededBy)
		}
		blockers = append(blockers, blocker)
	}
	return blockers
}

// ownerOf names whoever has the next move. An inspection or a submittal is with
// its inspector or reviewer while it is pending, and otherwise with the builder.
func (st *standing) ownerOf(reason readiness.Reason) string {
	var record readiness.Record
	if at := slices.IndexFunc(st.facts.Records, func(r readiness.Record) bool { return r.ID == reason.Evidence }); at >= 0 {
		record = st.facts.Records[at]
	}
	builder := cmp.Or(st.plan.Company, theSuperintendent)
	switch reason.Code {
	case readiness.RFIOpen:
		return cmp.Or(record.By, theDesignTeam)
	case readiness.DeliveryShort:
		return cmp.Or(record.By, builder)
	case readiness.InspectionOpen:
		if record.Outcome == readiness.Pending {
			return cmp.Or(record.By, builder)
		}
		return builder
	case readiness.SubmittalOpen:
		if record.Outcome == readiness.Pending {
			return cmp.Or(record.By, theDesignTeam)
		}
		return builder
	case readiness.DrawingUnknown:
		if !record.Outcome.Clears() {
			return theDesignTeam
		}
	}
	return theSuperintendent
}
