package access

import "slices"

// An Identity is who a credential proves the caller to be.
type Identity struct {
	User, Name string
	Admin      bool
	Agent      bool // an agent that acts for the user

	Credential string // its id; empty for calls made inside the process
	Label      string // the name that the user gave an agent's token
	Project    string // the only project in which it holds, if any
	Tab        string // the browser tab that the call comes from, if any
}

// System is the identity of work that Holdpoint does by itself. No user can
// have its id.
var System = Identity{User: "@holdpoint", Name: "Holdpoint"}

// An Actor is an identity within one project.
type Actor struct {
	Identity
	Role    Role
	Company string
}

// An Author is an actor as records name them.
type Author struct {
	User  string `json:"user"`
	Name  string `json:"name"`
	Agent bool   `json:"agent,omitempty" doc:"Set if the user's agent did it."`
}

// Author returns the identity as records name it.
func (i Identity) Author() Author { return Author{User: i.User, Name: i.Name, Agent: i.Agent} }

func (a Author) String() string {
	if a.Agent {
		return a.Name + "'s agent"
	}
	return a.Name
}

// An Audience is who may see a record. The zero value admits every member
// except subcontractors.
type Audience struct {
	Everyone  bool     `json:"everyone,omitempty"`  // admits all subcontractors
	Companies []string `json:"companies,omitempty"` // admits these subcontractors
	Roles     []Role   `json:"roles,omitempty"`     // narrows the other members to these and managers
	Users     []string `json:"users,omitempty"`     // admits these alone
}

// Admits reports whether the actor is in the audience.
func (a Audience) Admits(actor Actor) bool {
	switch {
	case len(a.Users) > 0:
		return slices.Contains(a.Users, actor.User)
	case actor.Role == Subcontractor:
		return a.Everyone || actor.Company != "" && slices.Contains(a.Companies, actor.Company)
	default:
		return len(a.Roles) == 0 || actor.Role.Among(a.Roles...)
	}
}
