package works

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/item"
)

// Hold is the event by which a workspace raises a constraint. Emitting it again
// for the same Origin and Key updates the open constraint, or changes nothing, so
// it can be emitted on every save. One that names no package and no activity
// lifts the constraint.
type Hold struct {
	Origin item.Ref // the item that the constraint links back to
	Key    string   // tells apart several holds of one origin; may be empty

	Title string // subcontractors on the held packages see it: put no price in it
	Kind  string // such as "design" or "material"
	Owner string // the user who must clear it; the caller's user if empty

	Packages   []string
	Activities []string  // covers their packages, even ones made later
	NeededBy   time.Time // the first start among its packages if zero
	Advisory   bool      // shown on the packages, but does not block them
}

// Lift is the event that resolves an origin's open constraint, if it has one.
type Lift struct {
	Origin item.Ref
	Key    string
	Why    string
}
