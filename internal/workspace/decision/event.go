package decision

import (
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// eventWindow is how close together two decisions must be opened for their
// likeness alone to make them one change.
const eventWindow = 30 * 24 * time.Hour

// sizeOf returns what is held against the caller's approval limit: the selected
// option, with that of every related decision. Two halves of 20,000 are one
// change of 40,000. A price that the caller may not see is left out.
func sizeOf(c *action.Call, d *record) (contracts.Size, error) {
	chosen, _ := d.Body.chosen()
	size := contracts.Size{Amount: chosen.Price.Gross(), Days: delayOf(chosen)}
	others, err := inPhases(c.Unscoped(), OptionSelected, ImpactSimulated, ReadyForApproval, Approved, ChangeOrderDrafted)
	for _, other := range others {
		theirs, _ := other.Body.chosen()
		if other.ID != d.ID && sameEvent(d, other) && contracts.AudienceOf(theirs.Price).Admits(c.Actor) {
			size = size.With(other.ID, theirs.Price.Gross(), delayOf(theirs))
		}
	}
	return size, err
}

// sameEvent reports whether two decisions are parts of one change. Naming an
// event can join them, and never parts them, since whoever splits a change
// also writes the names.
func sameEvent(a, b *record) bool {
	first, second := a.Body, b.Body
	switch {
	case first.Event != "" && strings.EqualFold(first.Event, second.Event):
		return true
	case a.Created.Sub(b.Created).Abs() > eventWindow:
		return false
	case first.inModel() && second.inModel() && shareAny(first.elementGUIDs(), second.elementGUIDs()):
		return true
	case first.Company != second.Company:
		return false
	default:
		// Every clash of one import is found on the same day, so the day ties only field issues.
		foundTogether := !first.inModel() && !second.inModel() && first.Found == second.Found
		return foundTogether || shareAny(first.Activities, second.Activities)
	}
}

func (issue Issue) inModel() bool { return issue.Element.GUID != "" && issue.Sketch == nil }

func shareAny(a, b []string) bool {
	return slices.ContainsFunc(a, func(text string) bool { return slices.Contains(b, text) })
}
