// Package access says who is calling and what they may see. An agent acts for
// one user, with that user's role and company, and never as the person.
package access

import "slices"

// A Role is what a member does on a project.
type Role string

// The roles.
const (
	Manager        Role = "manager"
	Superintendent Role = "superintendent"
	Engineer       Role = "engineer"
	Operator       Role = "operator"
	Owner          Role = "owner"
	Subcontractor  Role = "subcontractor"
	Viewer         Role = "viewer"
)

// Sets of roles that actions often name.
var (
	// Everyone is every role.
	Everyone = []Role{Manager, Superintendent, Engineer, Operator, Owner, Subcontractor, Viewer}
	// Staff run the project from day to day.
	Staff = []Role{Manager, Superintendent, Engineer, Operator}
	// Insiders are all but subcontractors, who see only their own work.
	Insiders = []Role{Manager, Superintendent, Engineer, Operator, Owner, Viewer}
	// Contributors are all who may write something.
	Contributors = []Role{Manager, Superintendent, Engineer, Operator, Owner, Subcontractor}
)

// Among reports whether the role is one of those given. A manager may do
// whatever any role may, so a rule that needs one very role, such as an
// engineer's sign-off, must compare roles itself.
func (r Role) Among(roles ...Role) bool {
	return r == Manager || slices.Contains(roles, r)
}
